import fc from "fast-check";
import { expect, test } from "vitest";
import { Ledger } from "../../../../grader/class/marking/ledger.js";

const KEY = { kind: "comment", of: "ann", name: "c" };
const AT = "2026-11-01T10:00:00.000Z";

function says(id, text, replaces = [], more = {}) {
  const value = text === null ? null : { text, hash: "h", ...more };
  return { id, marker: "Noor", at: AT, changes: [{ ...KEY, value, replaces }] };
}

const undoes = (id, undone) => ({ id, marker: "Noor", at: AT, undoes: undone, changes: [] });
const textsIn = (ledger) => ledger.standing(KEY).opinions.map(({ value }) => value?.text ?? null);

test.for([
  ["a value replaces the one that its marker saw", [says("a", "x"), says("b", "y", ["a"])], ["y"]],
  ["two that did not see each other conflict", [says("a", "x"), says("b", "y")], ["x", "y"]],
  ["the same value twice is no conflict", [says("a", "x"), says("b", "x", [], { hash: "other" })], ["x"]],
  ["a value that replaces both settles it", [says("a", "x"), says("b", "y"), says("c", "x", ["a", "b"])], ["x"]],
  ["a removal conflicts with an edit", [says("a", "x"), says("b", null, ["a"]), says("c", "y", ["a"])], [null, "y"]],
  ["to remove one's own value troubles nobody", [says("a", "x"), says("b", null, ["a"]), says("c", "y")], ["y"]],
  ["undoing brings back what was replaced", [says("a", "x"), says("b", "y", ["a"]), undoes("c", "b")], ["x"]],
  ["undoing an undoing redoes", [says("a", "x"), undoes("b", "a"), undoes("c", "b")], ["x"]],
  [
    "undoing what another has replaced changes nothing",
    [says("a", "x"), says("b", "y", ["a"]), says("c", "z", ["b"]), undoes("d", "b")],
    ["z"],
  ],
])("%s", ([, actions, texts]) => {
  expect(textsIn(new Ledger(actions))).toEqual(texts);
});

test("however copies are edited and joined, they end up alike, and no last word is lost", () => {
  const step = fc.tuple(fc.nat(2), fc.constantFrom("write", "remove", "undo", "join"), fc.nat(2));
  const property = fc.property(fc.array(step, { maxLength: 25, size: "max" }), (steps) => {
    const copies = [0, 1, 2].map(() => new Ledger([]));
    for (const [at, [who, what, other]] of steps.entries()) {
      const [ledger, marker, id] = [copies[who], `marker ${who}`, `${100 + at}`];
      const { undo } = ledger.history(marker);
      if (what === "join") for (const action of copies[other].actions.values()) ledger.add(action);
      else if (what !== "undo")
        ledger.add({ ...says(id, what === "write" ? id : null, ledger.standing(KEY).latest), marker });
      else if (undo) ledger.add({ ...undoes(id, undo.id), marker });
    }
    const all = copies.flatMap((ledger) => [...ledger.actions.values()]);
    const texts = textsIn(new Ledger(all));
    for (const ledger of copies) {
      for (const action of all.toReversed()) ledger.add(action);
      expect(new Set(textsIn(ledger))).toEqual(new Set(texts));
    }
    const touched = all.flatMap(({ undoes, changes }) => undoes ?? changes[0].replaces);
    const lastWords = all.filter(({ id, changes }) => changes[0]?.value && !touched.includes(id)).map(({ id }) => id);
    expect(texts).toEqual(expect.arrayContaining(lastWords));
  });
  fc.assert(property, { seed: 13, numRuns: 200 });
});
