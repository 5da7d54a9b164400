import { type Command, Option } from "commander";
import type { MarkPrOptions } from "../targets/github/mark.js";
import { HIDDEN_CHECK_CHOICES, type HiddenChecks } from "../targets/gradescope/settings.js";

const MARK_PR_EXAMPLES = `
The token comes from GITHUB_TOKEN or GH_TOKEN. The exit status is 0 whatever
the mark, and 2 when there is no mark or it could not be posted.

Examples:
  gradekit mark-pr my-assignment my-class/their-repository 3 --dry-run
  gradekit mark-pr my-assignment my-class/their-repository 3
  gradekit mark-pr my-assignment my-class/their-repository 3 --release-hidden`;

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

async function exportClassroom50(id: string, { out = `${id}-classroom50` }: { out?: string }): Promise<void> {
  const { exportBundle } = await import("../targets/classroom50/export.js");
  await exportBundle(id, out);
  process.stdout.write(
    `Wrote the autograder to ${out}. Classroom 50 publishes it, so it has the public checks alone.\n` +
      "Its files belong in <classroom>/autograders/<assignment>/ of your classroom50 repository.\n" +
      'Give the assignment the runtime {"node": "22"}, and the handout as its template.\n',
  );
}

const CLASSROOM50_EXAMPLES = `
Examples:
  gradekit export classroom50 my-assignment
  gradekit export classroom50 my-assignment --out my-class/autograders/my-assignment`;

const GRADESCOPE_EXAMPLES = `
Examples:
  gradekit export gradescope my-assignment
  gradekit export gradescope my-assignment --hidden-checks after_due_date
  gradekit export gradescope my-assignment --out autograder.zip`;

export function registerPlatformCommands(program: Command): void {
  program
    .command("mark-pr")
    .description("mark a GitHub pull request with the hidden checks, and post the mark")
    .argument("<assignment>", "the assignment's id")
    .argument("<repository>", "the repository that has the pull request, as owner/name")
    .argument("<number>", "the pull request's number")
    .option("--release-hidden", "show the student the inputs of the hidden checks")
    .option("--dry-run", "print the comment, and post nothing")
    .option("--result <file>", "also write the whole result as JSON, hidden inputs included")
    .addHelpText("after", MARK_PR_EXAMPLES)
    .action(async (id: string, repository: string, number: string, options: MarkPrOptions) => {
      const { runMarkPr } = await import("../targets/github/mark.js");
      await runMarkPr(id, repository, number, options);
    });

  const hiddenChecks = new Option("--hidden-checks <when>", "when students see the hidden checks")
    .choices(HIDDEN_CHECK_CHOICES)
    .default("after_published");
  const exporting = program
    .command("export")
    .description("package an assignment for another platform")
    .addHelpText("after", `${GRADESCOPE_EXAMPLES}\n  gradekit export classroom50 my-assignment`);
  exporting
    .command("gradescope")
    .description("write the autograder zip for Gradescope")
    .argument("<assignment>", "the assignment's id")
    .option("--out <file>", "where to write it (default: <assignment>-autograder.zip)")
    .addOption(hiddenChecks)
    .addHelpText("after", GRADESCOPE_EXAMPLES)
    .action(exportGradescope);
  exporting
    .command("classroom50")
    .description("write the autograder folder for Classroom 50, with the public checks")
    .argument("<assignment>", "the assignment's id")
    .option("--out <folder>", "where to write it (default: <assignment>-classroom50)")
    .addHelpText("after", CLASSROOM50_EXAMPLES)
    .action(exportClassroom50);
}
