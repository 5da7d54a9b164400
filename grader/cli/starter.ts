import type { Command } from "commander";

const EXAMPLES = `
Examples:
  gradekit starter my-assignment
  gradekit starter my-assignment --force`;

export function registerStarter(program: Command): void {
  program
    .command("starter")
    .description("cut the starter from the solution again")
    .argument("<assignment>", "the assignment's id")
    .option("--force", "replace the starter even if someone has filled it in")
    .addHelpText("after", EXAMPLES)
    .action(async (id: string, { force = false }: { force?: boolean }) => {
      const { loadAssignment } = await import("../engine/load-assignment.js");
      const { writeStarter } = await import("../course/starter-folder.js");
      console.log(`Wrote ${writeStarter(await loadAssignment(id), force).join(", ")}.`);
    });
}
