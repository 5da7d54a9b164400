import type { Command } from "commander";
import { UserError } from "../support/user-error.js";

interface VerifyFlags {
  all?: boolean;
  strict?: boolean;
}

async function idsOfTheCourse(): Promise<string[]> {
  const { assignmentsIn, courseAround } = await import("../course/find-course.js");
  const course = courseAround(process.cwd());
  if (course) return assignmentsIn(course);
  throw new UserError("There is no course here. Name a built-in assignment, or start one: gradekit new <assignment>");
}

async function verifyAll(id: string | undefined, { all, strict = false }: VerifyFlags): Promise<void> {
  const ids = id === undefined ? await idsOfTheCourse() : [id];
  const { verify } = await import("../verify/verify.js");
  const { passes } = await import("../verify/findings.js");
  const { renderFindings } = await import("../verify/render.js");
  const { wantsColour } = await import("../report/terminal.js");
  const unfit: string[] = [];
  for (const [at, one] of ids.entries()) {
    const findings = await verify(one);
    process.stdout.write(`${at > 0 ? "\n" : ""}${renderFindings(findings, { colour: wantsColour(), all, strict })}`);
    if (!passes(findings, strict)) unfit.push(one);
  }
  if (ids.length > 1) {
    const rest = unfit.length > 0 ? ` Not yet: ${unfit.join(", ")}.` : "";
    const fit = strict ? "Fit to hand out, with no advice" : "Fit to hand out";
    process.stdout.write(`\n${fit}: ${ids.length - unfit.length} of ${ids.length}.${rest}\n`);
  }
  if (unfit.length > 0) process.exitCode = 1;
}

const VERIFY_EXAMPLES = `
Examples:
  gradekit verify my-assignment
  gradekit verify my-assignment --all
  gradekit verify --strict

An assignment is unfit only if it would wrong a student or give an answer away. All else is advice.
Exits with 0 when all are fit to hand out, 1 when one is not, and 2 when it could not check.`;

export function registerVerify(program: Command): void {
  program
    .command("verify")
    .description("check that an assignment is fit to hand out")
    .argument("[assignment]", "the assignment's id; without it, every assignment of the course")
    .option("--all", "show all the advice, and not only the most useful")
    .option("--strict", "fail on advice too")
    .addHelpText("after", VERIFY_EXAMPLES)
    .action(verifyAll);
}
