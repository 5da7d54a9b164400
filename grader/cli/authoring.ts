import type { Command } from "commander";
import { seedArguments } from "../support/seed.js";
import { registerHandout } from "./handout.js";
import { registerNew } from "./new.js";
import { registerPage } from "./page.js";

const PLAY_EXAMPLES = `
Examples:
  gradekit play my-assignment
  gradekit play my-assignment path/to/submission --seed 7
  gradekit play my-assignment --seed 7 < moves.txt

The code runs in the sandbox. Exits with 0 when the program ends, and otherwise with 2.`;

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
  registerPage(program);
  registerNew(program);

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
