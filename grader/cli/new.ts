import type { Command } from "commander";
import type { Given } from "../course/new/existing/exercise.js";
import { COLUMNS, wrap } from "../support/terminal-text.js";
import { UserError } from "../support/user-error.js";

const INSTALL_FIRST = `
gradekit is not installed in this course yet. The package of that name on npm is not ours, so use:
  npm install --allow-git=all <git URL or tarball>`;

const EXAMPLES = `
Examples:
  gradekit new my-assignment --solution old/answer.js --tests old/*.test.js
  gradekit new my-assignment
  gradekit new my-assignment --from <built-in>

With --solution and --tests, it converts an exercise that you have, and leaves your files as they are.
The tests may be for Jest, vitest, Mocha or node:test.

Given the id of a built-in assignment, it copies that one into your course to be changed there.`;

async function fromExample(id: string, from: string | undefined): Promise<void> {
  const { createAssignment } = await import("../course/new/create.js");
  const { PART_KINDS } = await import("../engine/mark/kinds/definitions.js");
  const { written, builtIn } = await createAssignment(id, process.cwd(), PART_KINDS, from);
  console.log(
    `${builtIn ? `Copied the built-in ${builtIn}` : `Started ${id}, a small assignment that already works`}:\n`,
  );
  for (const path of written) console.log(`  ${path}`);
}

async function fromExercise(id: string, given: Given): Promise<void> {
  const { bringIn } = await import("../course/new/existing/bring-in.js");
  const { PART_KINDS } = await import("../engine/mark/kinds/definitions.js");
  const { gradeAll } = await import("../engine/pool/grade-all.js");
  const { written, parts, choices } = await bringIn(id, given, process.cwd(), {
    kinds: PART_KINDS,
    grade: (assignment, submissions) => gradeAll(assignment, submissions, { skipTypes: true, marksOnly: true }),
  });
  console.log(`Made ${id}. Your solution gets 100 of 100, and the starter 0.\n`);
  for (const path of written) console.log(`  ${path}`);
  const width = Math.max("Part".length, ...parts.map((part) => part.id.length));
  const rows = [{ id: "Part", points: "Points" }, ...parts];
  console.log(`\n${rows.map((row) => `  ${row.id.padEnd(width)}  ${`${row.points}`.padStart(6)}\n`).join("")}`);
  for (const choice of choices) console.log(wrap(`- ${choice}`, COLUMNS, "  ").join("\n"));
}

export function registerNew(program: Command): void {
  program
    .command("new")
    .description("make an assignment from an exercise that you have, or start one from an example")
    .argument("<assignment>", "its id, in lower case with hyphens")
    .option("--solution <FILE>", "your solution, in JavaScript or TypeScript")
    .option("--tests <FILE...>", 'your tests; students do not get a file with "hidden" in its name')
    .option("--starter <FILE>", "the file that students start from (default: the solution without its answers)")
    .option("--readme <FILE>", "the text that students read, in Markdown")
    .option("--from <built-in>", "start from a copy of this built-in assignment")
    .addHelpText("after", EXAMPLES)
    .action(async (id: string, { from, ...given }: Partial<Given> & { from?: string }) => {
      const { solution, tests } = given;
      if (Object.keys(given).length === 0) await fromExample(id, from);
      else if (from !== undefined) throw new UserError("Give either --from or your own files, and not both.");
      else if (solution === undefined || !tests)
        throw new UserError("To convert an exercise, give both --solution FILE and --tests FILE.");
      else await fromExercise(id, { ...given, solution, tests });
      const { isKitInstalledIn } = await import("../course/new/create.js");
      if (!isKitInstalledIn(process.cwd())) console.log(INSTALL_FIRST);
      console.log(`\nCheck it, now and after each change: npx --no -- gradekit verify ${id}`);
      console.log("The guide is docs/authoring.md in the gradekit package.");
    });
}
