import type { StudentMarks } from "../../model/by-hand.js";
import { TOTAL } from "../../model/class-results.js";
import { flag } from "../../model/flag.js";
import { remembered } from "../../support/remembered.js";
import { listed } from "../../support/text.js";
import { OVERRIDES } from "../output/names.js";
import { isWithin, mostFor, type Rule } from "../overrides/rules.js";
import type { GradedWork } from "../stored-class.js";
import type { MarkStep } from "./action.js";
import { hashOfWork, idsOf } from "./comments.js";
import { markText, targetText } from "./conflicts.js";
import type { MarkingContext } from "./hand-marks.js";
import type { Ledger } from "./ledger.js";

/** A change on the page is checked as a row of the overrides is, in every run: the policy or the parts may have changed since. */

const rowsOf = remembered(({ settings }: MarkingContext) => {
  const rules = settings.flatMap(({ rule }) => rule ?? []);
  return new Map(rules.map((rule) => [JSON.stringify([rule.student, rule.target]), rule]));
});

/** The row of the overrides file that takes the place of a change on the page. */
export function rowFor(student: string, target: string, context: MarkingContext): Rule | undefined {
  return rowsOf(context).get(JSON.stringify([student, target]));
}

/** What a number for this target is out of. A bonus part comes on top of that. */
export function outOf(target: string, { outline }: Pick<MarkingContext, "outline">): number | undefined {
  return target === TOTAL ? outline.maxScore : mostFor(target, outline.parts);
}

/** Why a change cannot count, to follow its name. */
function whyUnfit(target: string, steps: readonly MarkStep[], { outline }: MarkingContext): string | undefined {
  const most = mostFor(target, outline.parts);
  if (most === undefined) return "does not count, since this work has no such part";
  return steps.every(({ mark }) => isWithin(mark, most)) ? undefined : `is more than the ${most} that it is worth now`;
}

export function rulesFromPage(ledger: Ledger, context: MarkingContext): Rule[] {
  return ledger.list("mark").flatMap(({ of: student, name: target, value }) => {
    if (!value || rowFor(student, target, context) || whyUnfit(target, value.steps, context)) return [];
    return value.steps.map(({ mark, reason, awaitsHandParts }) => ({ student, target, mark, reason, awaitsHandParts }));
  });
}

/** What has become doubtful about the changes to one student's marks. */
export function doubtsAboutChanges(
  work: GradedWork,
  ledger: Ledger,
  context: MarkingContext,
): Pick<StudentMarks, "flags" | "pending" | "conflicts"> {
  const doubts: Pick<StudentMarks, "flags" | "pending" | "conflicts"> = { flags: [], pending: [], conflicts: [] };
  for (const { of, name: target, value } of idsOf(work).flatMap((id) => ledger.list("mark", id))) {
    if (!value) continue;
    const [change, says] = [`The change to ${targetText(target)}`, listed(value.steps.map(markText))];
    const row = rowFor(of, target, context);
    if (row) {
      const isSame = row.mark !== "waive" && markText({ ...row, mark: row.mark }) === says;
      const reason = `${change} on the page, ${says}, does not count, since a row of ${OVERRIDES} takes its place.`;
      if (!isSame) doubts.flags.push(flag("replaced-change", reason, target));
      continue;
    }
    const unfit = whyUnfit(target, value.steps, context);
    const [then, now] = [value.steps.find((step) => step.outOf)?.outOf, outOf(target, context)];
    if (unfit) doubts.conflicts.push(`${change}, ${says}, ${unfit}. Edit or remove it in gradekit review.`);
    else if (then !== undefined && then !== now)
      doubts.pending.push(
        `${change}, ${says}, was out of ${then}, which is ${now} now. Save it again in gradekit review, or edit it.`,
      );
    if (!unfit && value.hash !== hashOfWork(work))
      doubts.flags.push(
        flag("outdated-change", `${change} was made for other work than this. It still counts.`, target),
      );
  }
  return doubts;
}
