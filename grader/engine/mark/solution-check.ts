import { pathsOf } from "../../model/course-paths.js";
import { oneLine } from "../../support/text.js";
import { AssignmentFault } from "../../support/user-error.js";
import type { Marking } from "./judge.js";

const TOO_HEAVY = " If it is only slow, give that test a smaller input: docs/sandbox.md has the limits on steps.";

/** Refuses an assignment whose own solution loses marks, naming the first check that it fails. */
export function requireFullMarks(id: string, { parts, judged, submission }: Marking): void {
  const { solution, definition } = pathsOf(id, submission.main);
  for (const part of parts) {
    const verdict = judged.get(part.id);
    const failed = verdict?.best?.checks.findIndex(({ passed }) => !passed) ?? -1;
    const at = failed < 0 ? part.checks.findIndex(({ passed }) => !passed) : failed;
    if (at < 0) continue;
    const { title, failure } = part.checks[at];
    const check = verdict?.best?.checks[at];
    const thrown = check?.error?.value;
    const isSpecs = thrown instanceof Error && !check?.fatalCall && !check?.conversations.some(({ fault }) => fault);
    const detail = [
      failure?.calls?.at(-1),
      isSpecs ? thrown.message : `${failure?.headline}. ${failure?.explanation ?? ""}`,
    ];
    const isStopped = failure?.kind === "endless-loop" || failure?.kind === "too-slow";
    throw new AssignmentFault(
      `${verdict?.planned.checks[at]?.file ?? definition}: the solution fails "${part.id} ${title}" ` +
        `(${oneLine(detail.filter(Boolean).join(": "))}). Fix that file or ${solution}.${isStopped ? TOO_HEAVY : ""}`,
      "Nobody was graded.",
    );
  }
}
