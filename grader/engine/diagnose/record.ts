import type { Failure } from "../../model/result.js";
import { clone } from "../../support/clone.js";
import { isStep } from "../compile/events.js";
import { showCalls } from "../explain/calls.js";
import { conversationAtFault } from "../explain/check.js";
import type { Marking } from "../mark/judge.js";
import type { PlannedPart } from "../mark/plan.js";
import { spanOf } from "../read/changes.js";
import { ts } from "../read/compiler.js";
import { Budget } from "../run/budget.js";
import { Check } from "../run/check.js";
import { PartRun } from "../run/part-run.js";
import { Program } from "../run/program.js";
import type { Recording } from "../run/recording.js";
import type { Specs } from "../run/specs.js";

/** A check that failed, with what the student is told of it. */
export interface Failed {
  planned: PlannedPart;
  /** Its position among the part's checks. */
  at: number;
  check: Check;
  failure: Failure;
}

/** The code of a part, made to report every step. The functions of other parts that pass their checks are stepped over. */
function reportingProgram(planned: PlannedPart, marking: Marking): Program {
  const { context, code } = marking.program;
  const doubtful = [...marking.judged.values()].filter(({ best }) => !best?.isFull).map((one) => one.planned.subject);
  const spans = [planned.subject, ...doubtful].flatMap((subject) => code.extent[subject]);
  const isWanted = (node: ts.Node): boolean => {
    const { file, start, end } = spanOf(node);
    if (ts.isSourceFile(node)) return !!planned.part.script && file === code.paths[planned.subject];
    return spans.some((span) => span.file === file && span.start <= start && end <= span.end);
  };
  const selects = (kind: string, node: ts.Node): boolean =>
    kind === "call"
      ? isWanted(node)
      : isStep(node) && isWanted(ts.findAncestor(node.parent, ts.isFunctionLike) ?? node.getSourceFile());
  return new Program(context, code, { events: [{ selects, inDetail: true }] });
}

/** Repeats just what went wrong, where that is one conversation or one call. Says whether it was. */
function repeatAlone(check: Check, { conversation, calls }: Failure, partRun: PartRun): boolean {
  if (check.wasStaged) return false;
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

/** Gives the function that runs a failed check of this part again, as far as it went wrong, into a recording. */
export function recorderFor(
  planned: PlannedPart,
  marking: Marking,
  specs: Specs,
): (failed: Failed, recording: Recording) => Promise<Recording> {
  const program = reportingProgram(planned, marking);
  return async ({ at, check, failure }, recording) => {
    const budget = new Budget(program.context, "trace");
    const partRun = new PartRun(program.anew({ recording, budget }), check.partRun.swaps, "trace");
    if (!repeatAlone(check, failure, partRun)) await specs.run([planned.checks[at]], partRun);
    return recording;
  };
}
