import { hasClassNamed } from "../../../course/provided-classes.js";
import { providerOf } from "../../../model/assignment.js";
import { count } from "../../../support/text.js";
import { locationIn } from "../../explain/fault.js";
import { WAYS_TO_READ } from "../../node/capability.js";
import { locationOf } from "../../read/changes.js";
import { isLoop } from "../../read/syntax.js";
import { RUNS_TEXT } from "../../run/approach-events.js";
import type { Recording } from "../../run/recording.js";
import { sizeOf } from "../input-size.js";
import type { Demand, Evidence } from "./demand.js";

/** Even a recursion that halves its input goes two calls deeper on one that is this many times larger. */
const SIZES_APART = 4;

/** One time that a check ran the part's code. */
interface Run {
  args: unknown[];
  recording: Recording;
}

/** A check may call another of the student's functions as well, and what that does is no doing of this part. */
function runsOf({ planned, checks }: Evidence): Run[] {
  return checks.flatMap(({ calls, conversations }) => [
    ...calls
      .filter(({ name = planned.subject }) => name === planned.subject)
      .map((call) => ({ args: call.argsBefore, recording: call.recording })),
    ...conversations
      .filter(({ dialogue }) => dialogue.name === planned.subject)
      .map(({ dialogue, recording }) => ({ args: [...dialogue.args, ...dialogue.input], recording })),
  ]);
}

function mentions(name: string, { planned, program }: Evidence): boolean {
  return program.code.reach[planned.subject].some((mention) => mention.name === name && mention.use !== "dead");
}

function callOf(names: string[], evidence: Evidence): { name: string; stack: string } | undefined {
  const seen = runsOf(evidence).flatMap(({ recording }) => [...recording.builtIns]);
  const [name, stack] = seen.find(([other]) => names.includes(other)) ?? [];
  return name === undefined ? undefined : { name, stack: stack as string };
}

export const noLoops: Demand = (approach, evidence) => {
  if (!approach.noLoops) return undefined;
  const { code } = evidence.program;
  const should = "should not use a loop";
  const [loop] = runsOf(evidence).flatMap(({ recording }) => [...recording.reached].filter(isLoop));
  if (loop)
    return {
      should,
      location: locationOf(loop),
      explanation: "It gets to the loop on this line.",
      hint: "What does one round of it do, and what is left to do after that?",
    };
  const hidden = callOf(RUNS_TEXT, evidence);
  const explanation = "This line runs text as code, in which a loop could not be seen.";
  return hidden && { should, location: locationIn(hidden.stack, code), explanation };
};

export const noBuiltIns: Demand = ({ noBuiltIns: names = [] }, evidence) => {
  const call = callOf(names, evidence);
  if (!call) return undefined;
  return {
    should: `should not use the built-in ${call.name}`,
    location: locationIn(call.stack, evidence.program.code),
    explanation: "This line calls it.",
    hint: `How can your own code do what ${call.name} does here?`,
  };
};

export const onlyScanner: Demand = (approach, evidence) => {
  const call = approach.onlyScanner ? callOf([...WAYS_TO_READ], evidence) : undefined;
  if (!call) return undefined;
  return {
    should: "should read with the Scanner",
    location: locationIn(call.stack, evidence.program.code),
    explanation: `It reads with ${call.name}.`,
    hint: "Which method of the provided Scanner reads what you need?",
  };
};

export const mustCall: Demand = ({ mustCall: names = [] }, evidence) => {
  const { checks, program } = evidence;
  const { assignment } = program.context;
  const isCalled = (name: string): boolean => {
    // Code that was stopped may not have got as far as the call.
    if (assignment.graded.includes(name))
      return mentions(name, evidence) && checks.some(({ called, fatalCall }) => fatalCall || called.has(name));
    return providerOf(name, assignment) ? checks.some(({ called }) => called.has(name)) : !!callOf([name], evidence);
  };
  const uncalled = names.find((name) => !isCalled(name));
  if (uncalled === undefined) return undefined;
  return {
    should: `should call ${uncalled}`,
    explanation: "It did not in any check.",
    hint: `Which piece of the work can ${uncalled} do?`,
  };
};

export const mustExtend: Demand = ({ mustExtend: base }, evidence) => {
  if (!base) return undefined;
  const { planned, checks, program } = evidence;
  const made = checks
    .flatMap(({ calls }) => calls)
    .find(({ name, operation, fault }) => name === planned.subject && operation === "construct" && !fault);
  const isOwn = program.context.assignment.graded.includes(base);
  const descends =
    !made || [base, program.code.declarations[base]?.name ?? base].some((name) => hasClassNamed(made.returned, name));
  if (descends && (!isOwn || mentions(base, evidence))) return undefined;
  return {
    should: `should extend ${base}`,
    explanation: `A ${planned.subject} is no ${base}, so it inherits nothing from that class.`,
    hint: `What on the first line of a class says that it builds on another? What could you then leave to ${base}?`,
  };
};

/** A number's size is that of its digits. A recursion that counts down grows faster than that, and so passes too. */
function digitsOf(value: number): number {
  return `${Math.trunc(value)}`.length;
}

export const mustRecurse: Demand = (approach, evidence) => {
  const runs = (approach.mustRecurse ? runsOf(evidence) : [])
    .map((run) => ({ ...run, size: Math.max(1, sizeOf(run.args, digitsOf)), depth: run.recording.depth }))
    .sort((a, b) => b.size - a.size);
  if (runs.length === 0) return undefined;
  const should = "should be recursive";
  const hint = "Which smaller input would give you most of the answer, and what is left to do with that answer?";
  const deepest = runs.reduce((most, { depth }) => Math.max(most, depth), 1);
  if (deepest === 1)
    return { should, explanation: "Neither it nor any function that it calls ever calls itself.", hint };
  if (evidence.recursesIdly)
    return { should, explanation: "A function calls itself, but the answers are the same without those calls.", hint };
  // Where the code crashed, it may not have got as far as its recursion.
  if (evidence.checks.some(({ calls }) => calls.some(({ fault }) => fault))) return undefined;
  const largest = runs.filter(({ size }) => size * SIZES_APART > runs[0].size);
  if (largest.every(({ depth }) => depth === 1))
    return { should, explanation: "On the largest inputs, no function calls itself.", hint };
  const sizes = [...new Set(runs.filter(({ depth }) => depth === deepest).map(({ size }) => size))];
  const levelsOff = sizes.length > 2 && sizes[0] >= SIZES_APART * (sizes.at(-1) as number);
  const explanation = `It goes ${count(deepest, "call")} deep on small and large inputs alike, so something else does the work.`;
  return levelsOff ? { should, explanation, hint } : undefined;
};
