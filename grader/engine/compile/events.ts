import { ts } from "../read/compiler.js";
import { allIn, boundNames, declaresFunction, isLoop } from "../read/syntax.js";
import type { CodeEventKind } from "../sandbox/protocol.js";
import type { Rewrite, Rule } from "./instrument.js";

/** Which events the code is to report. The others cost it nothing. */
export interface EventChoice {
  selects(kind: CodeEventKind, node: ts.Node): boolean;
  /** Each event is then reported every time, with values. Otherwise only news is: see `sandbox/guest/events.ts`. */
  inDetail?: boolean;
}

/** The node of each event, by the number that the code reports it with. */
export type Sites = ts.Node[];

export type Variable = ts.VariableDeclaration | ts.ParameterDeclaration;

export function isVariable(node: ts.Node): node is Variable {
  return ts.isVariableDeclaration(node) || ts.isParameter(node);
}

/** What a loop asks before each round. */
export function testOf(loop: ts.Node): ts.Expression | undefined {
  return ts.isWhileStatement(loop) ? loop.expression : ts.isForStatement(loop) ? loop.condition : undefined;
}

/** What only holds other steps, or only declares, is none. */
export function isStep(node: ts.Node): boolean {
  if (ts.isVariableStatement(node)) return !declaresFunction(node);
  const isDeclaration = ts.isDeclarationStatement(node);
  return !isDeclaration && !ts.isBlock(node) && !ts.isTryStatement(node) && !ts.isEmptyStatement(node);
}

/** The part of a node that has steps of its own, if it has one. */
export function bodyOf(node: ts.Node): ts.Node | undefined {
  if (ts.isIfStatement(node)) return node.thenStatement;
  if (ts.isSwitchStatement(node)) return node.caseBlock;
  return ts.isCatchClause(node) ? node.block : isLoop(node) ? node.statement : undefined;
}

function scopeOf(variable: Variable): ts.Node {
  const list = variable.parent;
  if (!ts.isVariableDeclarationList(list)) return list;
  if (!(list.flags & ts.NodeFlags.BlockScoped)) return ts.findAncestor(list, ts.isFunctionLike) ?? list.getSourceFile();
  return ts.isVariableStatement(list.parent) ? list.parent.parent : list.parent;
}

/** Source for an object with a function that reads each variable which `node` can see at `position`. */
function readersAt(position: number, node: ts.Node, variables: Variable[]): string {
  const isThere = (one: Variable): boolean =>
    one.pos < position && !!ts.findAncestor(node, (scope) => scope === scopeOf(one));
  const members = ts.findAncestor(node, ts.isClassLike)?.members;
  const hidden = members?.filter(ts.isPropertyDeclaration).filter(({ name }) => ts.isPrivateIdentifier(name));
  const own = hidden ? ["this", ...hidden.map(({ name }) => `this.${name.getText()}`)] : [];
  const names = new Set([...variables.filter(isThere).flatMap(({ name }) => boundNames(name)), ...own]);
  return `{${[...names].map((name) => `"${name}":()=>${name}`)}}`;
}

function withoutLabels(node: ts.Node): ts.Node {
  return ts.isLabeledStatement(node) ? withoutLabels(node.statement) : node;
}

function isBodyOfFunction(node: ts.Node): boolean {
  return !!node.parent && ts.isFunctionLike(node.parent) && "body" in node.parent && node.parent.body === node;
}

/** The rules that make a file report the chosen events to `hooks`. The node of each event is added to `sites`. */
export function reporting(
  { selects, inDetail }: EventChoice,
  tree: ts.SourceFile,
  hooks: string,
  sites: Sites,
): Rule[] {
  const variables = inDetail ? allIn(tree, isVariable) : [];
  const [frame, rounds] = [`${hooks}frame`, `${hooks}rounds`];
  const frameAt = (node: ts.Node): string =>
    !inDetail ? "undefined" : ts.findAncestor(node, isBodyOfFunction) ? frame : "0";
  const readers = (position: number, node: ts.Node): string =>
    inDetail ? readersAt(position, node, variables) : "undefined";

  /** A call of the hook, if the event is chosen. It is left open, for more arguments. */
  const open = (kind: CodeEventKind, node: ts.Node): string =>
    selects(kind, node) ? `${hooks}.${kind}(${sites.push(node) - 1},${frameAt(node)}` : "";
  const begins = (node: ts.Node): string => open("statement", node).replace(/.$/, "$&)");
  const writes = (node: ts.Node, position: number): string => {
    const call = open("write", node);
    return call && `${call},${readers(position, node)})`;
  };
  const round = (loop: ts.Node): string => {
    const call = open("round", loop);
    // Without detail, only each doubling of the count is worth the steps that a report takes.
    return call && `${inDetail ? `++${rounds}` : `!(++${rounds}&${rounds}-1)`}&&${call},${rounds})`;
  };
  const giving = (kind: "branch" | "return", node: ts.Node, value: ts.Node, convert = ""): Rewrite | false => {
    const call = open(kind, node);
    return !!call && { before: ` ${call},${readers(value.end, node)},${convert}(`, after: "))" };
  };

  const calls: Rule = (body) => {
    const call = isBodyOfFunction(body) && selects("call", body.parent) && `${sites.push(body.parent) - 1}`;
    if (!call) return false;
    const entering = `{const ${frame}=${hooks}.call(${call},${readers(body.pos, body.parent)});if(!${frame})return;try`;
    const leaving = `finally{${hooks}.leave(${call},${frameAt(body)})}}`;
    return ts.isBlock(body)
      ? { before: entering, after: leaving }
      : { before: `${entering}{return(`, after: `)}${leaving}` };
  };

  const roundsOfBodies: Rule = (body) => {
    const owner = body.parent;
    const isRound = owner && isLoop(owner) && owner.statement === body && !testOf(owner);
    const isCaught = owner && ts.isCatchClause(owner) && owner.block === body;
    const first = isRound ? round(owner) : isCaught && begins(owner);
    return !!first && { before: `{${first};${writes(owner, body.pos)};`, after: "}" };
  };

  const statements: Rule = (whole) => {
    if (!ts.isStatement(whole) || ts.isLabeledStatement(whole.parent)) return false;
    const node = withoutLabels(whole);
    const counter = isLoop(node) && selects("round", node) ? `let ${rounds}=0;` : "";
    const isSimple = ts.isExpressionStatement(node) || ts.isVariableStatement(node);
    const [first, last] = [begins(node), isSimple ? writes(node, node.end) : ""];
    if (!first && !last && !counter) return false;
    const [opening, closing] = "statements" in whole.parent && !counter ? [";", ""] : ["{", "}"];
    return { before: `${opening}${counter}${first};`, after: `${last && `;${last};`}${closing}` };
  };

  /** Some expressions are steps of their own, as statements are. */
  const expressions: Rule = (node) => {
    const { parent } = node;
    if (!parent || ts.isBlock(node)) return false;
    const isStep = isBodyOfFunction(node) || (ts.isDoStatement(parent) && parent.expression === node);
    const first = isStep ? begins(node) : testOf(parent) === node && round(parent);
    return !!first && { before: `(${first},`, after: ")" };
  };

  const values: Rule = (node) => {
    const { parent } = node;
    if (!parent || ts.isBlock(node)) return false;
    if (isBodyOfFunction(node)) return giving("return", node, node);
    if (testOf(parent) === node) return giving("branch", parent, node, "!!");
    if (!("expression" in parent) || parent.expression !== node) return false;
    if (ts.isReturnStatement(parent)) return giving("return", parent, node);
    if (ts.isSwitchStatement(parent)) return giving("branch", parent, node);
    if (ts.isDoStatement(parent)) return giving("branch", node, node, "!!");
    return ts.isIfStatement(parent) && giving("branch", parent, node, "!!");
  };

  return [calls, roundsOfBodies, statements, expressions, values];
}
