import type { Command } from "commander";
import { seedArguments } from "../support/seed.js";

const EXAMPLES = `
Examples:
  gradekit play my-assignment
  gradekit play my-assignment path/to/submission --seed 7
  gradekit play my-assignment --seed 7 < moves.txt

The code runs in the sandbox. Exits with 0 when the program ends, and otherwise with 2.`;

export function registerPlay(program: Command): void {
  program
    .command("play")
    .description("run an assignment's program in the terminal")
    .argument("<assignment>", "the assignment's id")
    .argument("[submission]", "a student's file or folder (default: the solution)")
    .option("--seed <N>", "the whole number that the program starts from (default: a new one each time)")
    .addHelpText("after", EXAMPLES)
    .action(async (id: string, path: string | undefined, { seed }: { seed?: string }) => {
      const argv = seedArguments(seed);
      const { play } = await import("../engine/play/play.js");
      await play(id, path, argv);
    });
}
