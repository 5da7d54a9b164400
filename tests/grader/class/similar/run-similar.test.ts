import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { publish } from "../../../../grader/class/output/publish.js";
import { runSimilar } from "../../../../grader/class/similar/run-similar.js";
import { storedClassJson } from "../../../../grader/class/stored-class-file.js";
import { classOf, honestClass, ownWork } from "../../../support/alike-class.js";
import { gradekit, KIT } from "../../../support/cli.js";
import { entryFailing, filesIn, resultsOf } from "../../../support/marks.js";
import { scratchFolder } from "../../../support/scratch.js";

const outputs = (graded) => [
  [".gradekit-class.json", storedClassJson(graded)],
  ["results.json", "{}"],
];

async function marks(graded = classOf({ ...honestClass(4), copy: ownWork(2) }), name = "marks") {
  const folder = join(scratchFolder(), name);
  await publish(folder, outputs(graded));
  return folder;
}

test("the command prints the pairs, adds its page, and changes nothing else", async () => {
  const folder = await marks();
  const before = filesIn(folder);
  const json = await gradekit(["similar", folder, "--json"]);
  expect(json.exitCode).toBe(0);
  expect(JSON.parse(json.stdout).pairs).toMatchObject([{ ids: ["s2", "copy"], similarity: 1 }]);
  const { stdout } = await gradekit(["similar", folder]);
  expect(stdout).toMatch(/100% {2}s2 and copy.*not proof.*similar\.html/s);
  expect(filesIn(folder)).toEqual({ ...before, "similar.html": expect.stringContaining("100% alike") });
});

test("a name leads to the student's page, which is named as the roster has them", async () => {
  const folder = await marks();
  const results = resultsOf([entryFailing("s2", [], { name: "Ann Ash" }), entryFailing("copy")]);
  writeFileSync(join(folder, "results.json"), JSON.stringify(results));
  const { page } = await runSimilar(folder, []);
  expect(readFileSync(page, "utf8").match(/feedback\/[^"]+/g)).toEqual([
    "feedback/Ann-Ash-s2.html",
    "feedback/copy.html",
  ]);
});

test("a shard is refused with status 2", async () => {
  const { exitCode, stderr } = await gradekit(["similar", join(KIT, "tests/released/ac09314/shards/1")]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("gradekit merge")]);
});

test("a page that the teacher has changed stays, and a later run of batch leaves both alone", async () => {
  const folder = await marks();
  const { page } = await runSimilar(folder, []);
  appendFileSync(page, "Spoke to them.");
  expect((await runSimilar(folder, [])).page).toBe(join(folder, "similar-2.html"));
  expect(await publish(folder, outputs(classOf({})))).toMatchObject({ kept: [], removed: [] });
  expect(readFileSync(page, "utf8")).toMatch(/Spoke to them.$/);
  expect(await runSimilar(folder, [])).toMatchObject({ page: join(folder, "similar-2.html"), pairs: [] });
});

test("earlier terms are named by their folders, in full where the names are the same", async () => {
  const folder = await marks(classOf(honestClass(4)));
  const [one, other] = [await marks(classOf({ old: ownWork(1) })), await marks(classOf({ old: ownWork(2) }))];
  const partners = async (earlier) => (await runSimilar(folder, earlier)).pairs.map(({ ids }) => ids[1]);
  expect(await partners([one])).toEqual(["marks/old"]);
  expect(await partners([one, other])).toEqual([`${one}/old`, `${other}/old`]);
  await expect(partners([`${folder}/.`])).rejects.toThrow(/named twice/);
});

test("a folder of the last release is compared, with its starter if the course is at hand", async () => {
  const [alone, course] = [scratchFolder(), scratchFolder()];
  cpSync(join(KIT, "tests/released/ac09314/marks"), alone, { recursive: true });
  cpSync(join(KIT, "tests/released/ac09314"), course, { recursive: true });
  expect(await runSimilar(alone, [])).toMatchObject({ compared: 3, notices: [expect.stringContaining("starter")] });
  expect(await runSimilar(join(course, "marks"), [])).toMatchObject({ compared: 3, notices: [] });
});
