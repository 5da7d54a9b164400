import type { Command } from "commander";
import type { MarkPrOptions } from "../targets/github/command.js";

const EXAMPLES = `
The token comes from GITHUB_TOKEN or GH_TOKEN. The exit status is 0 whatever
the mark, and 2 when there is no mark or it could not be posted.

Examples:
  gradekit mark-pr my-assignment my-class/their-repository 3 --dry-run
  gradekit mark-pr my-assignment my-class/their-repository 3
  gradekit mark-pr my-assignment my-class/their-repository 3 --release-hidden`;

export function registerMarkPr(program: Command): void {
  program
    .command("mark-pr")
    .description("mark a GitHub pull request with the hidden checks, and post the mark")
    .argument("<assignment>", "the assignment's id")
    .argument("<repository>", "the repository that has the pull request, as owner/name")
    .argument("<number>", "the pull request's number")
    .option("--release-hidden", "show the student the inputs of the hidden checks")
    .option("--dry-run", "print the comment, and post nothing")
    .option("--result <file>", "also write the whole result as JSON, hidden inputs included")
    .addHelpText("after", EXAMPLES)
    .action(async (id: string, repository: string, number: string, options: MarkPrOptions) => {
      const { runMarkPr } = await import("../targets/github/command.js");
      await runMarkPr(id, repository, number, options);
    });
}
