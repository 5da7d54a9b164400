import type { Command } from "commander";
import { seedArguments } from "../support/seed.js";
import { registerHandout } from "./handout.js";

const PLAY_EXAMPLES = `
Examples:
  gradekit play my-assignment
  gradekit play my-assignment path/to/submission --seed 7
  gradekit play my-assignment --seed 7 < moves.txt

The code runs in the sandbox. Exits with 0 when the program ends, and otherwise with 2.`;

const INSTALL_FIRST = `
gradekit is not installed in this course yet. The package of that name on npm is not ours, so use:
  npm install --allow-git=all <git URL or tarball>`;

const NEW_EXAMPLES = `
Examples:
  gradekit new my-assignment
  gradekit new my-assignment --from <built-in>

Given the id of a built-in assignment, it copies that one into your course to be changed there.`;

const STARTER_EXAMPLES = `
Examples:
  gradekit starter my-assignment
  gradekit starter my-assignment --force`;

export function registerAuthoringCommands(program: Command): void {
  program
    .command("play")
    .description("run an assignment's program in the terminal")
    .argument("<assignment>", "the assignment's id")
    .argument("[submission]", "a student's file or folder (default: the solution)")
    .option("--seed <N>", "the whole number that the program starts from (default: a new one each time)")
    .option("--args <words...>", "what a script gets on its command line")
    .addHelpText("after", PLAY_EXAMPLES)
    .action(async (id: string, path: string | undefined, { seed, args }: { seed?: string; args?: string[] }) => {
      const argv = args ?? seedArguments(seed);
      const { play } = await import("../engine/play/play.js");
      await play(id, path, argv);
    });

  registerHandout(program);

  program
    .command("new")
    .description("start an assignment in this folder's course, or start a course with it")
    .argument("<assignment>", "its id, in lower case with hyphens")
    .option("--from <built-in>", "start from a copy of this built-in assignment")
    .addHelpText("after", NEW_EXAMPLES)
    .action(async (id: string, { from }: { from?: string }) => {
      const { createAssignment, isKitInstalledIn } = await import("../course/new/create.js");
      const { PART_KINDS } = await import("../engine/mark/kinds/definitions.js");
      const { written, builtIn } = await createAssignment(id, process.cwd(), PART_KINDS, from);
      console.log(
        `${builtIn ? `Copied the built-in ${builtIn}` : `Started ${id}, a small assignment that already works`}:\n`,
      );
      for (const path of written) console.log(`  ${path}`);
      if (!isKitInstalledIn(process.cwd())) console.log(INSTALL_FIRST);
      console.log(`\nChange it a step at a time, and check it with: npx --no -- gradekit verify ${id}`);
      console.log("The guide is docs/authoring.md in the gradekit package.");
    });

  program
    .command("starter")
    .description("write starter/<assignment>/ again, from the solution or your hand-written files")
    .argument("<assignment>", "the assignment's id")
    .option("--force", "replace the starter even if someone has filled it in")
    .addHelpText("after", STARTER_EXAMPLES)
    .action(async (id: string, { force = false }: { force?: boolean }) => {
      const { loadAssignment } = await import("../engine/load-assignment.js");
      const { writeStarter } = await import("../course/starter-folder.js");
      console.log(`Wrote ${writeStarter(await loadAssignment(id), force).join(", ")}.`);
    });
}
