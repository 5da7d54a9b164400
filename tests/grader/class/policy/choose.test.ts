import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { publish } from "../../../../grader/class/output/publish.js";
import { choosePolicy } from "../../../../grader/class/policy/choose.js";
import { scratchFolder } from "../../../support/scratch.js";

const textOf = ({ file }) => Buffer.from(file.bytes).toString();

async function folderWithCopy() {
  const out = scratchFolder();
  await publish(out, [
    ["policy.yaml", "old"],
    ["results.json", "1"],
  ]);
  await publish(out, [["results.json", "2"]]);
  return [out, join(scratchFolder({ "mine.yaml": "new" }), "mine.yaml")];
}

test("the folder's copy stays from run to run, until a named file takes its place", async () => {
  const [out, named] = await folderWithCopy();
  expect([textOf(choosePolicy(out)), textOf(choosePolicy(out, named))]).toEqual(["old", "new"]);
  expect(choosePolicy(out, named).needsCopying).toBe(true);
});

test("a copy that the teacher has edited is never replaced", async () => {
  const [out, named] = await folderWithCopy();
  writeFileSync(join(out, "policy.yaml"), "edited");
  expect(() => choosePolicy(out, named)).toThrow("has changes of yours");
});

test("what shards carry counts only in a folder without a policy", async () => {
  const [out] = await folderWithCopy();
  const carried = { name: "shard", bytes: Buffer.from("carried") };
  expect(textOf(choosePolicy(scratchFolder(), undefined, carried))).toBe("carried");
  expect(choosePolicy(out, undefined, carried).notices).toEqual([expect.stringContaining("another policy")]);
});
