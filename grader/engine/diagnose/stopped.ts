import type { Failure, Location } from "../../model/result.js";
import { locationsIn } from "../explain/fault.js";
import type { Marking } from "../mark/judge.js";
import type { Judged } from "../mark/swaps.js";
import type { Verdict } from "../mark/verdict.js";
import { locationOf } from "../read/changes.js";
import { allIn, isLoop } from "../read/syntax.js";
import type { Check } from "../run/check.js";
import { Recording } from "../run/recording.js";
import type { Specs } from "../run/specs.js";
import type { Fault } from "../sandbox/fault.js";
import { checksOf, isWithin } from "./fixing.js";
import { partRunOn, programWith } from "./trial.js";

const RUNS_AWAY: Fault["kind"][] = ["endless-loop", "memory", "too-much-output", "disk-full"];
/** With eight times this, a loop that prints in every round gets through a thousand. */
const STEPS_TO_SEE_A_LOOP = 500_000;
const LEAST_ROUNDS = 32;

function faultIn({ fatalCall, calls, conversations }: Check): Fault | undefined {
  return fatalCall?.fault ?? [...calls, ...conversations].findLast(({ fault }) => fault)?.fault;
}

/** The loop that has gone round most often without ending. The line that was running when it was stopped is a matter of chance. */
async function endlessLoopIn(
  { planned }: Judged,
  verdict: Verdict,
  at: number,
  specs: Specs,
): Promise<Location | undefined> {
  if (!verdict.partRun.program.code.files.some(({ tree }) => allIn(tree, isLoop).length > 0)) return undefined;
  const recording = new Recording();
  const program = programWith(
    { events: [{ selects: (kind) => kind === "round" }], recording },
    verdict,
    STEPS_TO_SEE_A_LOOP,
  );
  await specs.run([planned.checks[at]], partRunOn(program, verdict));
  // Of two with as many rounds, the later one is the inner one.
  const [loop, rounds] = [...recording.rounds].sort(([a, one], [b, other]) => other - one || b.pos - a.pos)[0] ?? [];
  return loop && rounds >= LEAST_ROUNDS ? locationOf(loop) : undefined;
}

/** A function that passes all its own checks crashes because of what it was given. */
function callToBlame({ stack }: Fault, marking: Marking): Location | undefined {
  const sound = [...marking.judged.values()].filter(({ best, planned }) => best?.isFull && !planned.part.script);
  const isSound = ({ file, line }: Location): boolean =>
    sound.some(({ planned }) => isWithin(planned.subject, file, line, marking));
  const frames = locationsIn(stack, marking.program.code);
  return frames[0] && isSound(frames[0]) ? frames.find((frame) => !isSound(frame)) : undefined;
}

/** The same for all checks of a part that tell of a stop on one line. */
export function keyOfStop(check: string, { kind, location }: Failure): string {
  return `${check.split("/")[0]} ${kind} ${location?.file}:${location?.line}`;
}

/** For each stop in a wanted check, a better place than the line that was running. */
export async function placeOfFault(
  marking: Marking,
  specs: Specs,
  isWanted: (id: string) => boolean,
): Promise<Map<string, Partial<Failure>>> {
  const places = new Map<string, Partial<Failure>>();
  const failures = new Map(checksOf(marking).map(({ id, failure }) => [id, failure]));
  for (const judged of marking.judged.values()) {
    const { best, planned } = judged;
    let loop: Promise<Location | undefined> | undefined;
    for (const [at, check] of best?.checks.entries() ?? []) {
      const { id } = planned.checks[at];
      const failure = failures.get(id);
      const fault = failure && isWanted(id) && !places.has(keyOfStop(id, failure)) && faultIn(check);
      if (fault && RUNS_AWAY.includes(fault.kind)) {
        loop ??= endlessLoopIn(judged, best as Verdict, at, specs);
        const location = await loop;
        if (location) places.set(keyOfStop(id, failure), { location });
      } else if (fault && fault.kind === "uncaught") {
        const location = callToBlame(fault, marking);
        const hint = "The crash is inside a function that passes its own checks. What does this line give to it?";
        if (location) places.set(keyOfStop(id, failure), { location, hint });
      }
    }
  }
  return places;
}
