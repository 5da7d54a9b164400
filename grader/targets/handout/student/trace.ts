import { gradePath } from "../../../engine/pool/grade-one.js";
import { THIS_RUNTIME } from "../../../engine/pool/runtime.js";
import { isNotGraded } from "../../../model/result.js";
import type { TracedResult } from "../../../model/trace.js";
import { renderTrace } from "../../../report/trace-text.js";
import { COLUMNS, wrap } from "../../../support/terminal-text.js";
import { listed } from "../../../support/text.js";
import { UserError } from "../../../support/user-error.js";
import { commandFor, requirePart } from "./check.js";
import { handoutAssignment, inHandout } from "./handout.js";

function whyNoTrace({ parts }: TracedResult, part: string | undefined): string {
  const asked = parts.filter(({ id }) => !part || id === part);
  if (asked.every(({ checks }) => checks.every(({ passed }) => passed)))
    return `${part ?? "Every part"} passes its checks, so there is nothing to trace.`;
  const needs = part && asked[0].waitsFor;
  if (needs) return `${part} is blocked by ${listed(needs)}. Start there: npm run trace ${needs[0]}`;
  return `There is no failed check with lines to follow. To see what to do first: ${commandFor("npm test", part)}`;
}

export async function showTrace(typed: string | undefined): Promise<void> {
  const assignment = handoutAssignment();
  const part = requirePart(typed, assignment);
  const result: TracedResult = (
    await gradePath(async () => assignment, inHandout(), { runtime: THIS_RUNTIME, trace: { part } })
  ).result;
  if (isNotGraded(result)) throw new UserError(`${result.reason}`);
  console.log(result.trace ? renderTrace(result.trace) : wrap(whyNoTrace(result, part), COLUMNS).join("\n"));
}
