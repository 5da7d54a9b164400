import type { Command } from "commander";

const EXAMPLES = `
Examples:
  gradekit handout my-assignment --out ../my-assignment-handout
  gradekit handout my-assignment --out ../self-study --all-checks`;

export function registerHandout(program: Command): void {
  program
    .command("handout")
    .description("write the repository that students get")
    .argument("<assignment>", "the assignment's id")
    .requiredOption("--out <folder>", "a new or empty folder")
    .option("--all-checks", "add the hidden checks, for self-study (never the solution)")
    .addHelpText("after", EXAMPLES)
    .action(async (id: string, { out, allChecks }: { out: string; allChecks?: boolean }) => {
      const { writeHandout } = await import("../targets/handout/write.js");
      await writeHandout(id, out, { allChecks });
      console.log(
        `Wrote the handout to ${out}, with ${allChecks ? "all the checks, hidden ones too" : "the public checks"}.`,
      );
      console.log(
        'Say where the work goes under "Hand in" in its README.md, then share the folder as a repository or a zip.',
      );
    });
}
