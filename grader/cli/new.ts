import type { Command } from "commander";

const EXAMPLES = `
Examples:
  gradekit new my-assignment

Given the id of a built-in assignment, it copies that one into your course to be changed there.`;

const INSTALL_FIRST = `
gradekit is not installed in this course yet. The package of that name on npm is not ours, so use:
  npm install --allow-git=all <git URL or tarball>`;

export function registerNew(program: Command): void {
  program
    .command("new")
    .description("start an assignment in this folder's course, or start a course with it")
    .argument("<assignment>", "its id, in lower case with hyphens")
    .addHelpText("after", EXAMPLES)
    .action(async (id: string) => {
      const { createAssignment } = await import("../course/new/create.js");
      const { isKitInstalledIn } = await import("../course/new/is-installed.js");
      const { PART_KINDS } = await import("../engine/mark/kinds/definitions.js");
      const { written, isCopy } = await createAssignment(id, process.cwd(), PART_KINDS);
      console.log(
        `${isCopy ? `Copied the built-in ${id}` : `Started ${id}, a small assignment that already works`}:\n`,
      );
      for (const path of written) console.log(`  ${path}`);
      if (!isKitInstalledIn(process.cwd())) console.log(INSTALL_FIRST);
      console.log(`\nChange it a step at a time, and check it with: npx --no -- gradekit verify ${id}`);
      console.log("The guide is docs/authoring.md in the gradekit package.");
    });
}
