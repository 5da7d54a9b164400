import { expect, test } from "vitest";
import { missingImports } from "../../../../grader/intake/pick/imports.js";
import { pickFrom, work } from "../../../support/downloads.js";

const importing = (specifier) => work("me", `import { help } from "${specifier}";`);

test.for([
  ["./helpers.js", "helpers-1.ts", "helpers.ts"],
  ["./helpers", "helpers (2).ts", "helpers.ts"],
  ["./helpers.ts", "helpers.ts.txt", "helpers.ts"],
  ["./Helpers.js", "helpers.ts", "Helpers.ts"],
  ["./part-1.js", "part-1-1.ts", "part-1.ts"],
  ["./word.util.js", "word-1.util.ts", "word.util.ts"],
  ["./word.util", "word-0a1b2c3d-1111-2222-3333-444455556666.util.ts", "word.util.ts"],
  ["./word.part-2.js", "word-1.part-2.ts", "word.part-2.ts"],
  ["./word.util.js", "word-1.util (1).ts", "word.util.ts"],
  ["./lib/helpers.js", "helpers.ts", "lib/helpers.ts"],
  ["./lib", "lib/index.ts", "lib/index.ts"],
])("an import of %s finds %s", async ([specifier, handedIn, key]) => {
  const { submission } = await pickFrom({ "word-game-1.ts": importing(specifier), [handedIn]: "// help" });
  expect(submission).toEqual({
    main: "word-game.ts",
    files: { "word-game.ts": importing(specifier), [key]: "// help" },
  });
});

test("a file of the very name comes before a copy, and before compiled JavaScript", async () => {
  const files = { "helpers.ts": "// this", "helpers-1.ts": "// copy", "helpers.js": "// built" };
  const { submission } = await pickFrom({ "word-game.ts": importing("./helpers.js"), ...files });
  expect(submission.files["helpers.ts"]).toBe("// this");
});

test("the main file keeps only the folders that its imports need", async () => {
  const { submission } = await pickFrom({ "a/src/word-game.ts": importing("../lib/help.js"), "a/lib/help.ts": "" });
  expect(submission.main).toBe("src/word-game.ts");
  expect(Object.keys(submission.files)).toEqual(["src/word-game.ts", "lib/help.ts"]);
});

test("the main file keeps the name that another file imports it by", async () => {
  const { submission } = await pickFrom({ "game.ts": importing("./help.js"), "help.ts": 'import "./game.js";' });
  expect(submission.main).toBe("game.ts");
  expect(Object.keys(submission.files)).toEqual(["game.ts", "help.ts"]);
});

test("a file that only passes on another's functions is still the main one", async () => {
  const picked = await pickFrom({ "word-game.ts": 'export * from "./all.js";', "all.ts": work("me") });
  expect(picked).toMatchObject({ gradedFile: "word-game.ts", doubts: [] });
  expect(picked.submission.files["all.ts"]).toBe(work("me"));
});

test("of two files with other names, the one that imports the other is the main one", async () => {
  const picked = await pickFrom({
    "a.ts": "export function countVowels(word) { return word.split('a').length; }",
    "b.ts": 'import { countVowels } from "./a.js";\nexport function play() {}',
  });
  expect(picked).toMatchObject({ gradedFile: "b.ts", doubts: [] });
});

test("an import that was not handed in is a doubt", async () => {
  const { doubts } = await pickFrom({ "word-game.ts": work("me", 'import { help } from "./helpers.js";') });
  expect(doubts).toEqual([expect.stringContaining("imports ./helpers.js, but no such source file was handed in")]);
});

test("provided files, comments and types are not missed, but a helper's own imports are", () => {
  const files = {
    "game.ts":
      'import "./given.js";\n// import "./old.js";\nimport type { A } from "./types.js";\nimport "./lib/a.js";',
    "lib/a.ts": 'export * from "./b.js";',
  };
  expect(missingImports({ main: "game.ts", files }, ["given.ts"])).toEqual(["./b.js"]);
});
