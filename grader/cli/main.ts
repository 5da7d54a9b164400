import { Command, CommanderError } from "commander";
import { kitManifest } from "../support/kit.js";
import { runCommand } from "../support/run-command.js";
import { registerAuthoringCommands } from "./authoring.js";
import { registerClassCommands } from "./class.js";
import { registerGrade } from "./grade.js";
import { registerPlatformCommands } from "./platforms.js";
import { registerReview } from "./review.js";
import { registerSimilar } from "./similar.js";
import { registerVerify } from "./verify.js";

const EXAMPLES = `
Examples:
  gradekit handout my-assignment --out student-repo
  gradekit grade my-assignment path/to/submission
  gradekit batch my-assignment submissions.zip --out marks --roster grades.csv

For a command's own options and examples: gradekit <command> --help`;

const program = new Command("gradekit")
  .description("Auto-graded TypeScript and JavaScript assignments: fair marks, and feedback a beginner can act on.")
  .version(kitManifest().version)
  .addHelpText("after", EXAMPLES)
  .exitOverride();

registerGrade(program);
registerClassCommands(program);
registerReview(program);
registerSimilar(program);
registerAuthoringCommands(program);
registerVerify(program);
registerPlatformCommands(program);

await runCommand("gradekit", async () => {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Commander has said what is wrong. Its own status, 1, would read as "less than full marks".
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
});
