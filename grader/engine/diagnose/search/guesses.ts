import { spanOf } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import { hasSign, isRoutine, nameOf, ownIn, writeTo } from "../../read/shapes.js";
import { allIn } from "../../read/syntax.js";
import type { Check } from "../../run/check.js";
import type { Suspect } from "../suspect.js";

/** Where to look when no edit was found. Each says that it is a guess. */

type Guess = Omit<Suspect, "fixes">;

const CHANGES_IN_PLACE = /^(push|unshift|splice|set|add|fill)$/;

/** The places within `root` that give a variable another value, or change the one that it has. */
function writesTo(name: string, root: ts.Node): ts.Node[] {
  return allIn(root, ts.isIdentifier).flatMap((use) => {
    const target =
      (ts.isElementAccessExpression(use.parent) || ts.isPropertyAccessExpression(use.parent)) &&
      use.parent.expression === use
        ? use.parent
        : use;
    const isChanged = ts.isPropertyAccessExpression(target) && CHANGES_IN_PLACE.test(target.name.text);
    return use.text === name && (writeTo(target) || isChanged) ? [target.parent] : [];
  });
}

/** A loop waits for a variable of the student's to change, and nothing changes it. */
export function unchangedCondition(roots: ts.Node[], checker: ts.TypeChecker): Guess | undefined {
  const loops = roots.flatMap((root) => allIn(root, (node) => ts.isWhileStatement(node) || ts.isDoStatement(node)));
  const stuck = loops
    .flatMap(({ expression }) => allIn(expression, ts.isIdentifier))
    .find((name) => {
      const declared = checker.getSymbolAtLocation(name)?.valueDeclaration;
      const isPlain =
        checker.getTypeAtLocation(name).flags &
        (ts.TypeFlags.BooleanLike | ts.TypeFlags.NumberLike | ts.TypeFlags.StringLike);
      const isLet = declared && ts.isVariableDeclaration(declared) && declared.parent.flags & ts.NodeFlags.Let;
      const isBound =
        ts.isBinaryExpression(name.parent) &&
        name.parent.right === name &&
        /^[<>]/.test(name.parent.operatorToken.getText());
      return isLet && isPlain && !isBound && writesTo(name.text, name.getSourceFile()).length === 0;
    });
  if (!stuck) return undefined;
  return {
    id: "condition-never-changes",
    title: "A loop waits for a variable that never changes",
    span: spanOf(stuck),
    idea: `This is probably the cause. The loop looks at ${stuck.text}, but no line ever gives ${stuck.text} a new value.`,
    question: `Where in the loop should ${stuck.text} change?`,
  };
}

/** A function that went too deep, and that calls itself before any condition could stop it. */
export function recursionWithoutEnd(root: ts.Node, { fatalCall, calls }: Check): Guess | undefined {
  const [own] = (fatalCall ?? calls.at(-1))?.fault?.kind === "recursion" ? allIn(root, isRoutine) : [];
  const name = own && nameOf(own)?.getText();
  const call = name && ownIn(own, ts.isCallExpression).find(({ expression }) => expression.getText() === name);
  const isChoice = (node: ts.Node): node is ts.Node =>
    ts.isIfStatement(node) ||
    ts.isConditionalExpression(node) ||
    ts.isSwitchStatement(node) ||
    hasSign("&&", "||")(node);
  if (!call || ownIn(own, isChoice).some(({ pos }) => pos <= call.pos)) return undefined;
  return {
    id: "no-base-case",
    title: "A recursive function has no base case",
    span: spanOf(call),
    idea: `${name} calls itself here every time. It has no base case before this: an input for which it returns at once.`,
    question: "Which input is so small that you know the answer without another call?",
  };
}
