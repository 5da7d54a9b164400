import { expect, test } from "vitest";
import { compareClass } from "../../../../grader/class/similar/compare.js";
import { classOf, honestClass, ownWork, STARTER } from "../../../support/alike-class.js";
import { disguised } from "../../../support/disguise.js";

const found = (sources, more, earlier) => compareClass(classOf(sources, more), earlier).found;
const ranked = (...args) => found(...args).pairs.map(({ ids, similarity }) => `${ids.join(" ")} ${similarity}`);
const copies = (size, source) => Object.fromEntries(Array.from({ length: size }, (_, at) => [`c${at}`, source]));
const withShared = (sources, code) => Object.fromEntries(Object.entries(sources).map(([id, own]) => [id, own + code]));

test("a renamed, reworded and reordered copy is the only pair, and stands out from the class", () => {
  const { pairs, typicalClosest } = found({ ...honestClass(8), copy: disguised(ownWork(3)) });
  expect(pairs).toMatchObject([{ ids: ["s3", "copy"], similarity: 1, coincidences: [], remarks: [] }]);
  expect(Math.max(typicalClosest, pairs[0].nextClosest)).toBeLessThan(0.1);
});

test("a copy is found across files, and each stretch is beside its match", () => {
  const [helpers, play] = ownWork(2).split(/(?=export)/);
  const { found, sideBySide } = compareClass(
    classOf({ ...honestClass(5), copy: { "sums.ts": play, "b.ts": helpers } }),
  );
  const places = sideBySide(found.pairs[0]).stretches.map((both) => both.map((one) => `${one.file}:${one.firstLine}`));
  expect(places.map(String).sort()).toEqual(["sums.ts:1,b.ts:1", "sums.ts:10,b.ts:10", "sums.ts:19,sums.ts:1"]);
});

test("the starter's code counts for nothing, even in a class of two", () => {
  const sources = withShared(honestClass(2), ownWork(50));
  expect(ranked(sources)).toHaveLength(1);
  expect(ranked(sources, { starter: { "sums.ts": ownWork(50) } })).toEqual([]);
});

test.each([6, 30])("code from a lecture counts for nothing in a class of %i, and is not marked", (size) => {
  const sources = withShared({ ...honestClass(size), copy: ownWork(1) }, ownWork(50) + ownWork(51));
  const { found, sideBySide } = compareClass(classOf(sources));
  expect(found.pairs.map(({ ids }) => ids)).toEqual([["s1", "copy"]]);
  const marked = sideBySide(found.pairs[0]).stretches.flatMap(([{ matching }]) => matching);
  expect(Math.max(...marked)).toBeLessThan(ownWork(1).split("\n").length);
});

test.each([
  [2, 1],
  [3, 0],
  [5, 3],
  [10, 10],
])("a ring of %i among %i others is listed in full", (ring, others) => {
  const { pairs } = found({ ...honestClass(others), ...copies(ring, ownWork(50)) });
  expect(pairs.map(({ similarity }) => similarity)).toEqual(Array((ring * (ring - 1)) / 2).fill(1));
  expect(pairs[0].remarks).toEqual(["The files are the same, character for character."]);
});

/** The same code under other names, so that no two files are the same. */
const renamedCopies = (size, source) =>
  Object.fromEntries(Object.keys(copies(size, source)).map((id) => [id, source.replaceAll("values", id)]));

test("a solution that most of a class has is left out, and the teacher is told", () => {
  const { pairs, notices } = found({ ...honestClass(10), ...renamedCopies(20, ownWork(50)) });
  expect(pairs).toEqual([]);
  expect(notices).toEqual([expect.stringMatching(/^20 submissions are much like .* c0, c1/)]);
});

test("one shared line does not make a pair", () => {
  expect(ranked({ ...honestClass(4), ...renamedCopies(2, "export const play = (values) => values.length;") })).toEqual(
    [],
  );
});

test("the same files come first and say so, however common their code is, and whatever else is wholly alike", () => {
  const common = renamedCopies(20, ownWork(50));
  const { pairs } = found({
    ...honestClass(5),
    copy: disguised(ownWork(3)),
    ...common,
    twin: common.c17.replaceAll("  ", "\t"),
  });
  expect(pairs).toMatchObject([
    { ids: ["c17", "twin"], similarity: 1, isSame: true, remarks: ["The files are the same, but for spacing."] },
    { ids: ["s3", "copy"], similarity: 1, isSame: false },
  ]);
});

test("the figure is the share of code in common, also where there is little code", () => {
  const short = ownWork(50)
    .split(/(?=function second)/)[0]
    .replace("let sum = 5007;", "let sum;")
    .split("\n")
    .toSpliced(2, 1)
    .join("\n");
  const long = (number) => ownWork(number) + ownWork(number + 20);
  const others = Object.fromEntries([1, 2, 3, 4, 5].map((number) => [`s${number}`, long(number)]));
  expect(ranked({ ...others, ...renamedCopies(2, short) })).toEqual(["c0 c1 1"]);
});

test("work with nothing to compare is listed with the reason", () => {
  const deep = `f(${"[".repeat(500)}`;
  const { pairs, notCompared } = found({ a: STARTER, b: STARTER, c: "", d: undefined, e: deep, f: deep });
  expect(pairs).toEqual([]);
  expect(notCompared.map(({ reason }) => /starter|No code|too deeply/.exec(reason)[0]).join()).toBe(
    "starter,starter,starter,No code,too deeply,too deeply",
  );
});

test("earlier terms are compared with this one alone, under ids of their own", () => {
  const earlier = [
    { label: "autumn", graded: classOf({ s1: ownWork(1), x: ownWork(50), y: ownWork(50), z: ownWork(2) }) },
  ];
  const { pairs } = found({ ...honestClass(3), "autumn/z": ownWork(9) }, {}, earlier);
  expect(pairs.map(({ ids }) => ids)).toEqual([
    ["s1", "autumn/s1"],
    ["s2", "earlier/autumn/z"],
  ]);
  expect(pairs[0].remarks.at(-1)).toMatch(/one student in two terms/);
});

test("a shared mistake is evidence only while it is rare, and the same", () => {
  const failure = (actual) => ({ kind: "wrong-answer", headline: "add should add", comparison: { actual } });
  const sources = { ...honestClass(9), copy: disguised(ownWork(1)) };
  const shared = (failures) => found(sources, { failures }).pairs[0].coincidences;
  const both = { s1: failure("7"), copy: failure("7") };
  expect(shared(both)).toEqual([{ kind: "mistake", text: "add should add", sharedBy: 2 }]);
  expect(shared({ ...both, copy: failure("8") })).toEqual([]);
  expect(shared({ ...both, s2: failure("7"), s3: failure("7") })).toEqual([]);
});

test("rare comments and misspellings are evidence, and those of the starter or the class are not", () => {
  const usual = withShared(honestClass(6), "// we receive the numbers here\n");
  const odd = `${STARTER.split("\n")[0]}\n// we receive the numbers here\n// my cat walked over this\n`;
  const { pairs } = found({ ...usual, a: `${ownWork(50)}${odd}// recieve it`, b: `${ownWork(50)}${odd}// I recieve` });
  expect(pairs[0].coincidences).toEqual([
    { kind: "spelling", text: "recieve", sharedBy: 2 },
    { kind: "comment", text: "// my cat walked over this", sharedBy: 2 },
  ]);
});
