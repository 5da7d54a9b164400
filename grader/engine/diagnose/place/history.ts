import { bodyOf } from "../../compile/events.js";
import { ts } from "../../read/compiler.js";
import { isInside } from "../../read/shapes.js";
import { isJump, isLoop, walk } from "../../read/syntax.js";
import type { CodeEvent, RuntimeEvent } from "../../run/recording.js";

/** One event of a recording, with what was known when it happened. Values are text, as a trace shows them. */
export interface Step {
  at: number;
  kind: CodeEvent["kind"];
  node: ts.Node;
  frame: number;
  /** A test's answer, or what is returned. */
  value?: string;
  variables: ReadonlyMap<string, string>;
  before: ReadonlyMap<string, string>;
  /** How many lines had been typed, and how many calls the check had made. */
  turn: number;
  call: number;
  printed: string;
  /** For a call, the statement that made it. */
  caller?: Step;
}

export function stepsOf(events: readonly RuntimeEvent[]): Step[] {
  const steps: Step[] = [];
  const known = new Map<number, ReadonlyMap<string, string>>();
  /** The statement that is running in each call that is under way, the innermost last. */
  const running: (Step | undefined)[] = [undefined];
  let [turn, call] = [0, 0];
  for (const event of events) {
    if (event.kind === "start") call++;
    else if ("text" in event) {
      const printing = running.at(-1);
      if (event.kind === "input") turn++;
      else if (printing) printing.printed += event.text;
    } else if (event.kind === "leave") running.pop();
    else {
      const { kind, node, frame = 0, value, variables: given } = event;
      const before = known.get(frame) ?? new Map();
      const variables = given ? new Map(given) : before;
      known.set(frame, variables);
      const step = {
        at: steps.length,
        kind,
        node: node as ts.Node,
        frame,
        value,
        variables,
        before,
        turn,
        call,
        printed: "",
        caller: kind === "call" ? running.at(-1) : undefined,
      };
      steps.push(step);
      if (kind === "call") running.push(undefined);
      if (kind === "statement") running[Math.max(0, running.length - 1)] = step;
    }
  }
  return steps;
}

/** The names in a node, short of its body: `total`, and `this.items`. */
export function namesIn(node: ts.Node): string[] {
  const [names, body] = [new Set<string>(), bodyOf(node)];
  walk(node, (one) => {
    if (body && one.pos >= body.pos) return false;
    const isMember = ts.isPropertyAccessExpression(one.parent) && one.parent.name === one;
    if (ts.isPropertyAccessExpression(one) && one.expression.kind === ts.SyntaxKind.ThisKeyword)
      names.add(one.getText());
    else if (ts.isIdentifier(one) && !isMember) names.add(one.text);
    return true;
  });
  return [...names];
}

/** The variables that a node mentions, and that hold data. */
export function variablesIn(node: ts.Node, { variables }: Step): string[] {
  return namesIn(node).filter(
    (name) => variables.has(name) && !/^(a function|\w*Scanner\b)/.test(`${variables.get(name)}`),
  );
}

/** Whether a step gave this variable another value. One that it does not mention was changed by something that it called. */
export function changes(name: string, { kind, node, variables, before }: Step): boolean {
  // The counter of a `for` is set just before its test.
  const mayWrite = kind === "write" || (kind === "branch" && ts.isForStatement(node));
  return mayWrite && variables.has(name) && variables.get(name) !== before.get(name) && namesIn(node).includes(name);
}

/** The steps of the last call that the check made. */
export function lastCall(steps: readonly Step[]): Step[] {
  return steps.filter(({ call }) => call === steps.at(-1)?.call);
}

export function isParameterOf({ node }: Step, name: string): boolean {
  return ts.isFunctionLike(node) && node.parameters.some((one) => one.name.getText() === name);
}

/** The writes to a variable before a step. A function's own variable is another one in each call. */
export function writesTo(name: string, step: Step, steps: readonly Step[]): Step[] {
  // A statement that hands over a callback seems to repeat what that has just written.
  const isEcho = (one: Step, inner?: Step): boolean =>
    !!inner && inner.frame > one.frame && isInside(inner.node, one.node) && inner.node !== one.node;
  const all = steps
    .slice(0, step.at)
    .filter((one) => changes(name, one))
    .filter((one, at, writes) => !isEcho(one, writes[at - 1]));
  const own = all.filter(({ frame }) => frame === step.frame);
  const isDeclaredHere = own.some(({ before }) => !before.has(name));
  const called = steps.find(({ kind, frame }) => kind === "call" && frame === step.frame);
  return isDeclaredHere || (called && isParameterOf(called, name))
    ? all.filter(
        ({ node, frame }) =>
          frame === step.frame ||
          (frame > step.frame &&
            !!called &&
            isInside(node, called.node) &&
            ts.findAncestor(node, ts.isFunctionLike) !== called.node),
      )
    : all;
}

/** The code that a test's answer kept from running. A branch that jumps away also skips what follows it. */
export function skippedBy({ kind, node, value }: Step): ts.Node[] {
  if (kind !== "branch") return [];
  if (isLoop(node)) return value === "false" ? [node.statement] : [];
  if (!ts.isIfStatement(node)) return [];
  const [taken, other] =
    value === "true" ? [node.thenStatement, node.elseStatement] : [node.elseStatement, node.thenStatement];
  const last = taken && ts.isBlock(taken) ? taken.statements.at(-1) : taken;
  const siblings = "statements" in node.parent ? (node.parent as ts.Block).statements : [];
  return [...(other ? [other] : []), ...(last && isJump(last) ? siblings.filter(({ pos }) => pos >= node.end) : [])];
}

/** The last test that skipped such a node, which no step then ran. */
export function branchThatSkipped(isWanted: (node: ts.Node) => boolean, steps: readonly Step[]): Step | undefined {
  const hasRun = (node: ts.Node): boolean =>
    steps.some((step) => step.kind === "write" && !bodyOf(step.node) && isInside(node, step.node));
  const holds = (node: ts.Node): boolean => (isWanted(node) && !hasRun(node)) || !!ts.forEachChild(node, holds);
  const tests = steps.filter((step) => skippedBy(step).some(holds));
  // Every loop ends with a test that skips its body, so that says little.
  return tests.findLast(({ node }) => !isLoop(node)) ?? tests.at(-1);
}
