import { type Command, Option } from "commander";
import { HIDDEN_CHECK_CHOICES, type HiddenChecks } from "../targets/gradescope/visibility.js";

const EXAMPLES = `
Examples:
  gradekit export gradescope my-assignment
  gradekit export gradescope my-assignment --hidden-checks after_due_date
  gradekit export gradescope my-assignment --out autograder.zip`;

async function exportGradescope(id: string, options: { out?: string; hiddenChecks: HiddenChecks }): Promise<void> {
  const { loadAssignment } = await import("../engine/load-assignment.js");
  const { exportAutograder } = await import("../targets/gradescope/export.js");
  const assignment = await loadAssignment(id);
  const file = options.out ?? `${assignment.id}-autograder.zip`;
  await exportAutograder({ assignment, hiddenChecks: options.hiddenChecks }, file);
  process.stdout.write(
    `Wrote ${file}. It holds the solution and the hidden checks: keep it from students.\n` +
      `On Gradescope, make a Programming Assignment with ${assignment.maxScore} autograder points,\n` +
      "and upload the zip under Configure Autograder.\n",
  );
}

export function registerExport(program: Command): void {
  const hiddenChecks = new Option("--hidden-checks <when>", "when students see the hidden checks")
    .choices(HIDDEN_CHECK_CHOICES)
    .default("after_published");
  program
    .command("export")
    .description("package an assignment for another platform")
    .addHelpText("after", EXAMPLES)
    .command("gradescope")
    .description("write the autograder zip for Gradescope")
    .argument("<assignment>", "the assignment's id")
    .option("--out <file>", "where to write it (default: <assignment>-autograder.zip)")
    .addOption(hiddenChecks)
    .addHelpText("after", EXAMPLES)
    .action(exportGradescope);
}
