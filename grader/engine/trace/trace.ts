import { meaningOf } from "../../model/failure-kinds.js";
import type { Failure } from "../../model/result.js";
import type { Trace } from "../../model/trace.js";
import { clone } from "../../support/clone.js";
import { remembered } from "../../support/remembered.js";
import { isWithin } from "../diagnose/fixing.js";
import { showCalls } from "../explain/calls.js";
import { conversationAtFault, explainCheck } from "../explain/check.js";
import type { Marking } from "../mark/judge.js";
import type { PlannedPart } from "../mark/plan.js";
import { locationOf } from "../read/changes.js";
import { ts } from "../read/compiler.js";
import { Budget } from "../run/budget.js";
import { Check } from "../run/check.js";
import { PartRun } from "../run/part-run.js";
import { Program } from "../run/program.js";
import { Recording } from "../run/recording.js";
import type { Specs } from "../run/specs.js";
import { rowsOf } from "./rows.js";
import { shortened } from "./shorten.js";
import { isStep } from "./steps.js";

/** A run like the check's, which records every step. The functions of other parts that pass their checks are stepped over. */
function recordingRun(
  { subject, part }: PlannedPart,
  { partRun }: Check,
  marking: Marking,
  recording: Recording,
): PartRun {
  const { context, code } = partRun.program;
  const sound = [...marking.judged.values()].filter(({ best }) => best?.isFull).map(({ planned }) => planned.subject);
  const isWanted = remembered((node: ts.Node): boolean => {
    const { file, line } = locationOf(node);
    if (ts.isSourceFile(node)) return !!part.script && file === code.paths[subject];
    const holds = (one: string): boolean => isWithin(one, file, line, marking);
    const outer = ts.findAncestor(node.parent, ts.isFunctionLike);
    return (holds(subject) || !sound.some(holds)) && (!outer || isWanted(outer));
  });
  const selects = (kind: string, node: ts.Node): boolean =>
    kind === "call"
      ? isWanted(node)
      : isStep(node) && isWanted(ts.findAncestor(node.parent, ts.isFunctionLike) ?? node.getSourceFile());
  const options = { events: [{ selects, inDetail: true }], recording, budget: new Budget(context, "trace") };
  return new PartRun(new Program(context, code, options), partRun.swaps, "trace");
}

/** Repeats just what went wrong, where that is one conversation or one call. Says whether it was. */
function repeatAlone(check: Check, { conversation, calls }: Failure, partRun: PartRun): boolean {
  const dialogue = conversationAtFault(check)?.dialogue;
  if (conversation && dialogue) {
    const endsInput = dialogue.endsInput && conversation.typed.length === dialogue.input.length;
    partRun.play({ ...dialogue, args: clone(dialogue.args, false) as unknown[], input: conversation.typed, endsInput });
    return true;
  }
  const areAllPlain = check.calls.every(({ name, operation }) => name && operation === "call");
  const call = check.calls.findLast((one) => areAllPlain && `${showCalls([one], one)}` === `${calls}`);
  if (!call || check.calls.length === 1) return false;
  const alone = new Check(partRun);
  alone.disk.replaceContents(call.filesBefore);
  try {
    alone.perform("call", clone(call.argsBefore, false) as unknown[], call.name);
  } catch {
    // The failure says what it threw.
  }
  alone.end();
  if (alone.breakdown) throw alone.breakdown;
  return true;
}

/** Runs the first failed check again, line by line: that of one part, or of any. Code that could not run has no trace. */
export async function traceOf(marking: Marking, specs: Specs, only?: string): Promise<Trace | undefined> {
  for (const { id } of marking.parts.filter((part) => !only || part.id === only)) {
    const { planned, best } = marking.judged.get(id) ?? {};
    for (const [at, check] of best?.checks.entries() ?? []) {
      if (check.passed || !planned) continue;
      const failure = explainCheck(check, { ...planned, title: planned.checks[at].title });
      if (!meaningOf(failure).isWorthSearching) continue;
      const recording = new Recording(true);
      const partRun = recordingRun(planned, check, marking, recording);
      if (!repeatAlone(check, failure, partRun)) await specs.run([planned.checks[at]], partRun);
      const rows = shortened(rowsOf(recording.events));
      if (recording.isCutShort) rows.push({ kind: "gap", text: "it goes on, but the trace stops here" });
      return { rows, failure };
    }
  }
  return undefined;
}
