import { ts } from "../../engine/read/compiler.js";
import { lineAt } from "../../engine/read/syntax.js";
import { type Reading, type Shape, shape, shapeOf, testIn } from "./shapes.js";

/** A simple statement, or the head of a branch or loop. */
export interface Step {
  firstLine: number;
  lastLine: number;
  /** Its shape in each view, and that together with the branch or loop that it is in. None depends on its neighbours. */
  traits: Shape[];
}

/** A function or method, or a run of statements outside any. */
export interface Passage {
  file: string;
  firstLine: number;
  lastLine: number;
  steps: Step[];
}

/** A callback is part of the passage that holds it, and so is not among these. */
function nameOfFunction(node: ts.Node): ts.Node | undefined {
  if (!ts.isFunctionLike(node) || !("body" in node)) return undefined;
  if (!ts.isArrowFunction(node) && !ts.isFunctionExpression(node)) return node.name ?? node;
  return ts.isVariableDeclaration(node.parent) || ts.isPropertyDeclaration(node.parent) ? node.parent.name : undefined;
}

/** Cuts a file into passages. It reads whatever the parser made of it, so a syntax error costs only the lines near it. */
export function passagesOf(name: string, file: ts.SourceFile, names: Omit<Reading, "view">): Passage[] {
  const { given } = names;
  const [written, meant, linked] = (["written", "meant", "linked"] as const).map((view) => ({ ...names, view }));
  const passages: Passage[] = [];
  let open: Passage | undefined;
  const linesOf = (node: ts.Node): Omit<Step, "traits"> => ({
    firstLine: lineAt(file, node.getStart(file)),
    lastLine: lineAt(file, node.end),
  });

  function begin(node: ts.Node): Passage {
    const passage = { file: name, ...linesOf(node), steps: [] };
    passages.push(passage);
    return passage;
  }

  /** `what` tells a `return` from a loop's condition, say. Gives the place of whatever the step holds. */
  function addStep(what: string, node: ts.Node, place: Shape): Shape {
    const read = (reading: Reading): Shape =>
      what === "if" && reading !== written ? testIn(node as ts.Expression, reading).test : shapeOf(node, reading);
    const inner = shape(what, [read(linked)]);
    const traits = [
      shape(`${what} as written`, [read(written)]),
      shape(`${what} as meant`, [read(meant)]),
      inner,
      shape("in", [place, inner]),
    ];
    const step = { ...linesOf(node), traits };
    open ??= begin(node);
    open.lastLine = Math.max(open.lastLine, step.lastLine);
    const { steps } = open;
    const next = steps.push(step);
    if (ts.isExpression(node)) visit(node, inner);
    // The lines of a callback belong to its own steps.
    if (steps[next]) step.lastLine = Math.max(step.firstLine, steps[next].firstLine - 1);
    return inner;
  }

  function visitBody(body: ts.Node | undefined, place: Shape): void {
    if (body) ts.isBlock(body) ? visit(body, place) : addStep("return", body, place);
  }

  function visitFunction(node: ts.FunctionLikeDeclaration, ownName: ts.Node): void {
    const outer = open;
    const text = ts.isIdentifier(ownName) && given.has(ownName.text) ? ownName.text : "";
    open = begin(node);
    visitBody(node.body, shape(`function ${text}`));
    open = outer && outer.lastLine >= open.lastLine ? outer : undefined;
  }

  /** A `for` loop is read as the `while` loop that does the same. */
  function visitLoop(node: ts.ForStatement | ts.WhileStatement | ts.DoStatement, place: Shape): void {
    const { initializer, condition, incrementor } = ts.isForStatement(node)
      ? node
      : { initializer: undefined, condition: node.expression, incrementor: undefined };
    if (initializer) ts.isExpression(initializer) ? addStep("do", initializer, place) : visit(initializer, place);
    const inside = condition ? addStep("while", condition, place) : place;
    if (incrementor) addStep("do", incrementor, inside);
    visit(node.statement, inside);
  }

  function visit(node: ts.Node, place: Shape): void {
    const ownName = nameOfFunction(node);
    if (ownName) visitFunction(node as ts.FunctionLikeDeclaration, ownName);
    else if (ts.isArrowFunction(node)) visitBody(node.body, place);
    else if (ts.isIfStatement(node)) {
      const test = addStep("if", node.expression, place);
      const { holds } = testIn(node.expression, meant);
      visit(node.thenStatement, shape("when", [test, Number(holds)]));
      if (node.elseStatement) visit(node.elseStatement, shape("when", [test, Number(!holds)]));
    } else if (ts.isForStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node)) visitLoop(node, place);
    else if (ts.isForOfStatement(node) || ts.isForInStatement(node)) {
      visit(node.statement, addStep(`each ${node.kind}`, node.expression, place));
    } else if (ts.isSwitchStatement(node)) visit(node.caseBlock, addStep("switch", node.expression, place));
    else if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node)) {
      const value = node.initializer ?? node.name;
      nameOfFunction(value) ? visit(value, place) : addStep("declare", value, place);
    } else if (ts.isExpressionStatement(node)) addStep("do", node.expression, place);
    else if (ts.isReturnStatement(node)) addStep("return", node.expression ?? node, place);
    else if (ts.isThrowStatement(node) || ts.isBreakOrContinueStatement(node)) addStep("leave", node, place);
    else ts.forEachChild(node, (child) => visit(child, place));
  }

  visit(file, shape("file"));
  return passages.filter(({ steps }) => steps.length > 0);
}
