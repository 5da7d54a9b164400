import { bodyOf } from "../../compile/events.js";
import { ts } from "../../read/compiler.js";
import { callsMethod, hasSign, isInside, isPrint, isRoutine, nameOf, signOf, writeTo } from "../../read/shapes.js";
import { allIn, isLoop, lineOf } from "../../read/syntax.js";
import { branchThatSkipped, namesIn, type Step, variablesIn, writesTo } from "./history.js";
import { atReturn, atStatement, atTest, atWrite, brief, type Place, withValues } from "./seen.js";

/** Follows a wrong value back through copies, to where it was made. */

const changesItsOwner = callsMethod(..."push unshift pop shift splice sort reverse fill set add delete".split(" "));

/** Whether this node stores something in the variable, or in what it holds. */
function storesIn(name: string): (node: ts.Node) => boolean {
  const ownerOf = (node: ts.Node): ts.Node =>
    node.getText() !== name && (ts.isElementAccessExpression(node) || ts.isPropertyAccessExpression(node))
      ? ownerOf(node.expression)
      : node;
  return (node) => {
    const target = changesItsOwner(node) ? node.expression.expression : ts.isExpression(node) && writeTo(node) && node;
    return !!target && ownerOf(target).getText() === name;
  };
}

/** What a statement stores, prints or returns. */
export function givenBy(node: ts.Node): ts.Node {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.at(-1)?.initializer ?? node;
  const inner = (ts.isExpressionStatement(node) || ts.isReturnStatement(node)) && node.expression;
  return inner && ts.isBinaryExpression(inner) && signOf(inner) === "=" ? inner.right : inner || node;
}

/** It works nothing out, but only passes a value on, perhaps as text. */
function isCopy(node: ts.Node): boolean {
  const isText = (one: ts.Node): boolean => signOf(one) === "+" && allIn(one, ts.isStringLiteralLike).length > 0;
  const reshapes = (call: ts.CallExpression): boolean =>
    /(^String|^console\.\w+|\.(write|join|toFixed|toString|values))$/.test(call.expression.getText());
  const works = (one: ts.Node): one is ts.Node =>
    ts.isCallExpression(one)
      ? !reshapes(one)
      : (!!signOf(one) && !isText(one)) ||
        ts.isConditionalExpression(one) ||
        ts.isElementAccessExpression(one) ||
        (ts.isPropertyAccessExpression(one) && /^(length|size)$/.test(one.name.text)) ||
        ts.isNewExpression(one);
  return allIn(node, works).length === 0;
}

/** The test that led to a `return` of a fixed value. */
function whyFixed(step: Step, steps: readonly Step[]): Place {
  const tests = steps
    .slice(0, step.at)
    .filter(({ kind, frame, node }) => kind === "branch" && frame === step.frame && !isLoop(node));
  const test = tests.findLast(({ node }) => isInside(step.node, node)) ?? tests.at(-1);
  return test ? atTest(test, `After that it returned ${brief(step.value)}.`) : atReturn(step);
}

/** A method that only looks a field up, as in `row ? row.count : 0`, tells what an earlier call has stored there. */
function whereStored(expression: ts.Node, step: Step, steps: readonly Step[]): Place | undefined {
  const choices = (node: ts.Node): ts.Node[] =>
    ts.isConditionalExpression(node)
      ? [node.whenTrue, node.whenFalse]
      : ts.isBinaryExpression(node) && hasSign("??", "||")(node)
        ? [node.left, node.right]
        : [node];
  const field = step.kind === "return" && choices(expression).find(ts.isPropertyAccessExpression);
  if (!field || field.expression.kind === ts.SyntaxKind.ThisKeyword) return undefined;
  const isStore = (node: ts.Node): node is ts.Node =>
    ts.isPropertyAccessExpression(node) && node.name.text === field.name.text && !!writeTo(node);
  const write = steps.findLast(
    ({ kind, call, node }) =>
      kind === "write" && call < step.call && ts.isExpressionStatement(node) && allIn(node, isStore).length > 0,
  );
  return (
    write &&
    atStatement(
      write,
      `This line was the last to change a ${field.name.text}${withValues(write)}. Later, line ${lineOf(step.node)} gave ${brief(step.value)}.`,
      `Work out by hand what ${field.name.text} should be after this line.`,
    )
  );
}

/** As in `join(" ")`: but for the characters that this line puts in, the value is what is `wanted`. */
function isOnlyWrongInItsText(expression: ts.Node, { value }: Step, wanted?: string): boolean {
  const own = allIn(expression, ts.isStringLiteralLike).flatMap(({ text }) => [...text]);
  const rest = (text: string): string => [...text].filter((character) => !own.includes(character)).join("");
  return own.length > 0 && !!value && !!wanted && rest(value) === rest(wanted);
}

/** Where the value of `expression` in this step comes from, if that is further back. */
export function behind(expression: ts.Node, step: Step, steps: readonly Step[], wanted?: string): Place | undefined {
  const running = steps.findLast(({ at, kind, node }) => at <= step.at && kind === "statement" && node === step.node);
  const calls = allIn(expression, ts.isCallExpression).filter(
    (call) => ts.isIdentifier(call.expression) || namesIn(call.expression)[0]?.startsWith("this."),
  );
  const entered = running && steps.findLast(({ caller }) => caller === running);
  const holder = ts.findAncestor(step.node.parent, ts.isFunctionLike);
  const isOwnCall = entered && calls.length === 1 && !signOf(expression) && !(holder && isInside(entered.node, holder));
  if (isOwnCall) return originOfAnswer(entered, steps, wanted);
  if (isOnlyWrongInItsText(expression, step, wanted)) return undefined;
  const [name, ...others] = variablesIn(expression, step);
  return (
    whereStored(expression, step, steps) ??
    (name && others.length === 0 && isCopy(expression) ? originOfVariable(name, step, steps, wanted) : undefined)
  );
}

/** Where the answer of a call comes from, or why it has none. */
export function originOfAnswer(entered: Step, steps: readonly Step[], wanted?: string): Place | undefined {
  const own = steps.filter(({ frame }) => frame === entered.frame);
  const step = own.findLast(({ kind }) => kind === "return");
  if (step) {
    const value = givenBy(step.node);
    return namesIn(value).length === 0 ? whyFixed(step, steps) : (behind(value, step, steps, wanted) ?? atReturn(step));
  }
  const name = (isRoutine(entered.node) && nameOf(entered.node)?.getText()) || "the function";
  const ending = `Then ${name} got to its end without a return.`;
  const last = own.findLast(({ kind }) => kind === "statement");
  if (last?.node.getText().startsWith(`${name}(`))
    return atStatement(
      last,
      `Nothing was done with the answer of this call. ${ending}`,
      "Where should that answer go?",
    );
  const test = branchThatSkipped(ts.isReturnStatement, own);
  return test && atTest(test, ending);
}

/** A parameter that was never changed holds what the caller gave it. */
function originOfArgument(name: string, { frame }: Step, steps: readonly Step[], wanted?: string): Place | undefined {
  const entered = steps.find((step) => step.kind === "call" && step.frame === frame);
  if (!entered?.caller || !isRoutine(entered.node)) return undefined;
  const [callee, caller] = [nameOf(entered.node)?.getText(), entered.caller];
  const [call, ...others] = allIn(givenBy(caller.node), ts.isCallExpression).filter(
    ({ expression }) => expression.getText() === callee,
  );
  const given = call?.arguments[entered.node.parameters.findIndex((one) => one.name.getText() === name)];
  return given && others.length === 0 && ts.isIdentifier(given)
    ? originOfVariable(given.text, caller, steps, wanted)
    : undefined;
}

/** The write that made the first character in which a text or a list differs from what is `wanted`. For other values, the last. */
function decidingWrite(name: string, writes: Step[], wanted = ""): Step | undefined {
  const final = writes.at(-1)?.variables.get(name) ?? "";
  const at = [...final].findIndex((character, index) => character !== wanted[index]);
  const isAlike = /^["[]/.test(final) && final[0] === wanted[0] && 0 <= at && at < final.length - 1;
  return isAlike
    ? writes.findLast(({ variables, before }) => variables.get(name)?.[at] !== before.get(name)?.[at])
    : writes.at(-1);
}

function leavesALoop({ kind, node }: Step): boolean {
  const holder = ts.findAncestor(node, (one) => isLoop(one) || ts.isFunctionLike(one) || ts.isSwitchStatement(one));
  return (
    kind === "statement" && (ts.isBreakStatement(node) || ts.isReturnStatement(node)) && !!holder && isLoop(holder)
  );
}

/** In `if (!hit) lives--`, the count can hardly be wrong. What matters is how `hit` got its value. */
function whyCounted(name: string, write: Step, steps: readonly Step[]): Place | undefined {
  const test = steps.slice(0, write.at).findLast(({ kind, frame }) => kind === "branch" && frame === write.frame);
  const isOnlyCount = /^(\+\+|--)$/.test(signOf(givenBy(write.node)));
  if (!isOnlyCount || !test || !ts.isIfStatement(test.node) || !isInside(write.node, test.node)) return undefined;
  const [flag, ...others] = namesIn(test.node);
  const source =
    others.length === 0 &&
    /^(true|false)$/.test(`${test.variables.get(flag)}`) &&
    steps
      .slice(0, test.at)
      .findLast((one) => one.kind === "write" && !bodyOf(one.node) && namesIn(one.node)[0] === flag);
  const change = `So ${name} went from ${brief(write.before.get(name))} to ${brief(write.variables.get(name))} on line ${lineOf(write.node)}.`;
  if (!source) return undefined;
  const place = atStatement(
    source,
    `${flag} became ${test.variables.get(flag)} here${withValues(source, flag)}. ${change}`,
    `Is that what ${flag} should be in this case?`,
  );
  return { ...place, through: [test] };
}

export function originOfVariable(name: string, step: Step, steps: readonly Step[], wanted?: string): Place | undefined {
  const writes = writesTo(name, step, steps);
  const write = decidingWrite(name, writes, wanted);
  if (!write?.before.has(name)) {
    // The wrong part is still as it was at first, so what matters is the change that did not happen.
    const since = steps.slice(write?.at ?? 0, step.at + 1);
    const exit = since.findLast((one) => one.frame === step.frame && leavesALoop(one) && one.node !== step.node);
    if (exit)
      return atStatement(
        exit,
        `This left the loop, when ${name} was ${brief(exit.variables.get(name))}.`,
        "What would the later rounds of the loop still have had to do?",
      );
    const test = branchThatSkipped(storesIn(name), since);
    if (test)
      return { ...atTest(test, `So ${name} stayed ${brief(step.variables.get(name))}.`), through: writes.slice(0, 1) };
    if (writes.length > 1 || (writes.length > 0 && !write)) return atWrite(writes[writes.length - 1], name);
    const isIdle = ({ kind, node }: Step): boolean =>
      kind === "write" &&
      ts.isExpressionStatement(node) &&
      !isPrint(node.expression) &&
      namesIn(node).includes(name) &&
      (!write || allIn(node, (one): one is ts.Node => storesIn(name)(one)).length > 0);
    const idle = since.findLast(isIdle);
    if (idle)
      return atStatement(
        idle,
        `After this line, ${name} was still ${brief(idle.variables.get(name))}.`,
        `Is this line meant to change ${name}? What does it change?`,
      );
  }
  if (!write) return originOfArgument(name, step, steps, wanted);
  if (isLoop(write.node)) return atWrite(write, name);
  const tests = steps.filter(
    ({ kind, node }) => kind === "branch" && ts.isIfStatement(node) && isInside(write.node, node),
  );
  return (
    behind(givenBy(write.node), write, steps, wanted) ??
    whyCounted(name, write, steps) ?? { ...atWrite(write, name), through: tests }
  );
}
