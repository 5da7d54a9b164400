import type { Command } from "commander";
import type { ResultFiles } from "../report/output-result.js";
import { asJson } from "../support/text.js";

const EXAMPLES = `
Examples:
  gradekit grade my-assignment path/to/submission
  gradekit grade my-assignment my-assignment.ts --json
  gradekit grade my-assignment . --result result.json --junit junit.xml

Exits with 0 for full marks, 1 for less, and 2 when it could not grade.`;

interface GradeFlags extends ResultFiles {
  json?: boolean;
}

async function grade(id: string, path: string, flags: GradeFlags): Promise<void> {
  const { gradePath } = await import("../engine/pool/grade-one.js");
  const { result, folder } = await gradePath(
    async () => (await import("../engine/load-assignment.js")).loadAssignment(id),
    path,
  );
  const { outputResult } = await import("../report/output-result.js");
  const { renderResult, wantsColour } = await import("../report/terminal.js");
  const again = process.env.npm_lifecycle_event === "test" ? "npm test" : undefined;
  const text = flags.json ? asJson(result) : renderResult(result, { colour: wantsColour(), again });
  process.exitCode = outputResult(result, { text, folder, json: flags.json }, flags);
}

export function registerGrade(program: Command): void {
  program
    .command("grade")
    .description("grade one submission")
    .argument("<assignment>", "the assignment's id")
    .argument("<submission>", "the student's file, or the folder that holds it")
    .option("--json", "print the result as JSON, and nothing else")
    .option("--result <file>", "also save the result as JSON")
    .option("--junit <file>", "also save the result as JUnit XML")
    .addHelpText("after", EXAMPLES)
    .action(grade);
}
