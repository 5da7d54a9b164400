import fc from "fast-check";
import { expect, test } from "vitest";
import { blackboard } from "../../../../grader/lms/blackboard/index.js";
import { labels, readBothWays, STARTER, studentOf, work } from "../../../support/downloads.js";
import { propertyRuns } from "../../../support/property.js";

function attempt(user, day, files, receipt = `Name: Inés (Nes) Arvelo (${user})\r\nAssignment: HW_1`) {
  const prefix = `HW_1_${user}_attempt_2026-10-0${day}-14-07-00`;
  const named = Object.entries(files).map(([name, content]) => [`${prefix}_${name}`, content]);
  return Object.fromEntries(receipt ? [[`${prefix}.txt`, receipt], ...named] : named);
}

test("the newest attempt counts, under the user name in the receipt", async () => {
  const download = await readBothWays({
    ...attempt("i_arvelo", 1, { "word-game.ts": work("older"), "broken.zip": "" }),
    ...attempt("i_arvelo", 2, { "word-game.txt": work("newer") }),
    ...attempt("k_brontz", 1, { "word-game.ts": work("kim") }, ""),
    ...attempt("oculvey", 1, {}, "Nom : Oda Culvey (oculvey)"),
  });
  expect(labels(download)).toEqual({ i_arvelo: "newer", k_brontz: "kim", oculvey: null });
  expect(studentOf(download, "i_arvelo")).toMatchObject({ name: "Inés (Nes) Arvelo", doubts: [] });
  expect(studentOf(download, "oculvey")).toMatchObject({
    name: "Oda Culvey",
    reason: expect.stringContaining("No file"),
  });
});

test("without any receipt, the roster or the shared title tells the user name", async () => {
  const one = attempt("i_arvelo", 1, { "word-game.ts": work("a") }, "");
  expect(labels(await readBothWays(one, { rosterIds: ["arvelo", "i_arvelo"] }))).toEqual({ i_arvelo: "a" });
  const two = { ...one, ...attempt("kim", 1, { "word-game.ts": work("b") }, "") };
  expect(labels(await readBothWays(two))).toEqual({ i_arvelo: "a", kim: "b" });
});

const EARLIER = attempt("ann", 1, { "word-game.ts": work("older", 'import "./help.js";'), "help.ts": "// older" });

test.for([
  ["a receipt alone", {}, "older", "taken from an earlier one"],
  ["a report alone", { "report.pdf": "" }, "older", "taken from an earlier one"],
  [
    "a helper alone",
    { "help.ts": "export function countVowels() { if (1); }" },
    "older",
    "help.ts from another attempt",
  ],
  ["the main file alone", { "word-game.ts": work("newer", 'import "./help.js";') }, "newer", "help.ts from another"],
  ["the starter", { "word-game.ts": STARTER }, "older", "untouched starter"],
])("a newest attempt that is %s is flagged", async ([, files, label, doubt]) => {
  const download = await readBothWays({ ...EARLIER, ...attempt("ann", 2, files) });
  expect(labels(download)).toEqual({ ann: label });
  expect(studentOf(download, "ann").doubts.join(" ")).toContain(doubt);
});

test("a newest attempt that cannot be opened is not passed over", async () => {
  const { reason } = studentOf(await readBothWays({ ...EARLIER, ...attempt("ann", 2, { "hw.zip": "PK" }) }), "ann");
  expect(reason).toContain("In a newer attempt, hw.zip is not a zip");
});

test("whatever Blackboard writes is read back", async () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 }).map((any) => any.normalize());
  const property = fc.asyncProperty(
    text,
    fc.stringMatching(/^[a-z0-9_.@-]{1,12}$/),
    text,
    async (title, id, ownName) => {
      const prefix = `${title}_${id}_attempt_2026-10-01-14-07-00`;
      const receipt = {
        kind: "file",
        name: `${prefix}.txt`,
        size: 1,
        read: async () => Buffer.from(`Name: A (${id})`),
      };
      const items = await blackboard.identify([receipt, { kind: "file", name: `${prefix}_${ownName}` }], new Set());
      expect(items).toMatchObject([{ id }, { id, ownName }]);
    },
  );
  await fc.assert(property, propertyRuns(300));
});

const translated = (files, word) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [name.replace("attempt", word), content]));

test.for(["Tentative", "försök", "попытка", "尝试", "محاولة", "प्रयास", "Lần thử", "lan_thu"])(
  "the word for an attempt may be %s",
  async (word) => {
    const files = {
      ...attempt("i_arvelo", 1, { "word-game.ts": work("older") }),
      ...attempt("i_arvelo", 2, { "my_try_2026-01-01-00-00-00_word-game.ts": work("newer") }),
      ...attempt("lan", 1, { "word-game.ts": work("lan") }),
      ...attempt("k_brontz", 1, { "word-game.ts": work("kim") }, ""),
    };
    const download = await readBothWays(translated(files, word));
    expect(download).toMatchObject({ platform: "blackboard", warnings: [] });
    expect(labels(download)).toEqual({ i_arvelo: "newer", k_brontz: "kim", lan: "lan" });
  },
);

test("without receipts, only a roster tells a translated download from files named by hand", async () => {
  const files = translated(
    { ...attempt("ann", 1, { "a.ts": work("a") }, ""), ...attempt("ben", 1, { "b.ts": work("b") }, "") },
    "intento",
  );
  expect(labels(await readBothWays(files, { rosterIds: ["ann"] }))).toEqual({ ann: "a", ben: "b" });
  expect(await readBothWays(files)).toMatchObject({ platform: "files", students: { length: 2 } });
});

test("a word and a time in students' own file names do not hide a Canvas download", async () => {
  const files = {
    "ann_4101_88001_hw_saved_2026-10-01-14-07-00_word-game.ts": work("ann"),
    "ben_4102_88002_hw_saved_2026-10-01-14-07-00_word-game.ts": work("ben"),
    "ben_4102_88003_hw_saved_2026-10-01-14-07-00.txt": "Notes (draft)",
  };
  expect(labels(await readBothWays(files, { rosterIds: ["4101", "4102"] }))).toEqual({ 4101: "ann", 4102: "ben" });
});
