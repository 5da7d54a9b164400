import { meaningOf } from "../../model/failure-kinds.js";
import type { Failure } from "../../model/result.js";
import type { Trace } from "../../model/trace.js";
import { clone } from "../../support/clone.js";
import { isWithin } from "../diagnose/fixing.js";
import { showCalls } from "../explain/calls.js";
import { conversationAtFault, explainCheck } from "../explain/check.js";
import type { Marking } from "../mark/judge.js";
import type { PlannedPart } from "../mark/plan.js";
import { spanOf } from "../read/changes.js";
import type { Edit } from "../read/code.js";
import { ts } from "../read/compiler.js";
import { lineOf } from "../read/syntax.js";
import { Check } from "../run/check.js";
import { PartRun } from "../run/part-run.js";
import { Program } from "../run/program.js";
import type { Specs } from "../run/specs.js";
import { Stopped } from "../sandbox/fault.js";
import type { Outcome, Session, SessionOptions } from "../sandbox/session.js";
import { Recording } from "./recording.js";
import { shortened } from "./shorten.js";
import { reportingChanges, type Site } from "./sites.js";

/** Every round of a loop reports, so this is what stops an endless one. Steps would mostly count the reporting. */
const MOST_REPORTS = 20_000;
const STEPS = 400_000_000;

/** A part run that records what the code does. */
class TracedPartRun extends PartRun {
  readonly recording: Recording;
  reports = 0;

  constructor(program: Program, { swaps }: PartRun, sites: Site[]) {
    super(program, swaps, "trace");
    this.recording = new Recording(sites);
  }

  override open(options: Partial<SessionOptions>, opening?: Parameters<PartRun["open"]>[1]): Session {
    const { recording } = this;
    const { write, takeLine } = options;
    const listening: Partial<SessionOptions> = {
      steps: STEPS,
      onTrace: (event) => {
        if (++this.reports > MOST_REPORTS) throw new Stopped({ kind: "endless-loop" });
        recording.note(event);
      },
      write: (text) => {
        write?.(text);
        recording.print(text);
      },
      takeLine:
        takeLine &&
        (() => {
          const line = takeLine();
          if (line !== undefined) recording.show("typed", line);
          return line;
        }),
    };
    return super.open({ ...options, ...listening }, opening);
  }

  override run(session: Session, name: string | undefined, perform: () => Outcome): Outcome {
    this.recording.startFromTop();
    return super.run(session, name, perform);
  }
}

/** The code with reports in it. The functions of other parts that pass their checks are stepped over. */
function partRunFor({ subject, part }: PlannedPart, { partRun }: Check, marking: Marking): TracedPartRun {
  const { context, code } = partRun.program;
  const sound = [...marking.judged.values()].filter(({ best }) => best?.isFull).map(({ planned }) => planned.subject);
  const isWanted = (node: ts.Node): boolean => {
    const { file } = spanOf(node);
    if (ts.isSourceFile(node)) return !!part.script && file === code.paths[subject];
    const holds = (one: string): boolean => isWithin(one, file, lineOf(node), marking);
    return holds(subject) || !sound.some(holds);
  };
  const sites: Site[] = [];
  const changes = code.compiled?.sources.flatMap((source) => reportingChanges(source, sites, code.hooks, isWanted));
  // In a script, the `)` that the grader puts after a call has to come before whatever follows the statement.
  const closesCall = ({ isForScript, text }: Edit): boolean => !!isForScript && text === ")";
  const files = code.files.map((file) => ({
    ...file,
    edits: [
      ...file.edits.filter(closesCall),
      ...(changes ?? []).filter((change) => change.file === file.name),
      ...file.edits.filter((edit) => !closesCall(edit) && !edit.isForApproach),
    ],
  }));
  return new TracedPartRun(new Program(context, { ...code, files }), partRun, sites);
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
      const partRun = partRunFor(planned, check, marking);
      if (!repeatAlone(check, failure, partRun)) await specs.run([planned.checks[at]], partRun);
      const rows = shortened(partRun.recording.rows);
      if (partRun.reports > MOST_REPORTS) rows.push({ kind: "gap", text: "it goes on, but the trace stops here" });
      return { rows, failure };
    }
  }
  return undefined;
}
