import type { Command } from "commander";
import { UserError } from "../support/user-error.js";

async function idsOfTheCourse(): Promise<string[]> {
  const { assignmentsIn, courseAround } = await import("../course/find-course.js");
  const course = courseAround(process.cwd());
  if (course) return assignmentsIn(course);
  throw new UserError("There is no course here. Name a built-in assignment, or start one: gradekit new <assignment>");
}

async function verifyAll(id: string | undefined): Promise<void> {
  const ids = id === undefined ? await idsOfTheCourse() : [id];
  const { verify } = await import("../verify/verify.js");
  const { isFit } = await import("../model/claim.js");
  const { renderVerification } = await import("../verify/render.js");
  const { wantsColour } = await import("../report/terminal.js");
  const unfit: string[] = [];
  for (const [at, one] of ids.entries()) {
    const verification = await verify(one);
    process.stdout.write(`${at > 0 ? "\n" : ""}${renderVerification(verification, wantsColour())}`);
    if (!isFit(verification)) unfit.push(one);
  }
  if (ids.length > 1) {
    const rest = unfit.length > 0 ? ` Not yet: ${unfit.join(", ")}.` : "";
    process.stdout.write(`\nFit to hand out: ${ids.length - unfit.length} of ${ids.length}.${rest}\n`);
  }
  if (unfit.length > 0) process.exitCode = 1;
}

const VERIFY_EXAMPLES = `
Examples:
  gradekit verify my-assignment
  gradekit verify

Exits with 0 when all are fit to hand out, 1 when one is not, and 2 when it could not check.`;

export function registerVerify(program: Command): void {
  program
    .command("verify")
    .description("check that an assignment is fit to hand out")
    .argument("[assignment]", "the assignment's id; without it, every assignment of the course")
    .addHelpText("after", VERIFY_EXAMPLES)
    .action(verifyAll);
}
