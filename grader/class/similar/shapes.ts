import { ts } from "../../engine/read/compiler.js";
import { signOf } from "../../engine/read/shapes.js";
import { isFunctionValue, isWrapper, withoutWrappers } from "../../engine/read/syntax.js";
import { declarationOf } from "./names.js";

/** The shape of an expression is a hash of what is left without its names, wording and layout. */
export type Shape = number;

function mixed(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) ^ (product >>> 13);
}

/** The shape that is made of these pieces. A class needs millions, which is too many for a cryptographic hash. */
export function shape(label: string, pieces: readonly number[] = []): Shape {
  let hash = label.length + 1;
  for (let at = 0; at < label.length; at++) hash = mixed(hash, label.charCodeAt(at));
  return pieces.reduce(mixed, hash);
}

export interface Reading {
  /** Names that the assignment fixes. */
  given: ReadonlySet<string>;
  /** The student's functions, classes and members, and maybe some that are `given`. */
  declared: ReadonlySet<string>;
  /**
   * `written` keeps habits such as `=== true` and `+= 1`. `meant` drops them. `linked` also tells variables apart, by
   * what each starts as.
   */
  view: "written" | "meant" | "linked";
}

const Kind = ts.SyntaxKind;
const MIRRORED: Record<string, string> = { ">": "<", ">=": "<=" };
const IN_ANY_ORDER = new Set(["==", "===", "!=", "!==", "&&", "||", "*", "+"]);
const ascending = (a: number, b: number): number => a - b;

function inAnyOrder(nodes: ts.Node[], reading: Reading): Shape[] {
  return nodes.map((node) => shapeOf(node, reading)).sort(ascending);
}

/** What a condition tests, and whether it holds when that is true: `!a`, `a === false` and `a !== true` are one. */
export function testIn(condition: ts.Expression, reading: Reading): { test: Shape; holds: boolean } {
  const node = withoutWrappers(condition);
  const within = (inner: ts.Expression, isSame: boolean): { test: Shape; holds: boolean } => {
    const { test, holds } = testIn(inner, reading);
    return { test, holds: holds === isSame };
  };
  if (ts.isPrefixUnaryExpression(node) && node.operator === Kind.ExclamationToken) return within(node.operand, false);
  if (!ts.isBinaryExpression(node) || !/^[=!]=/.test(signOf(node)))
    return { test: shapeOf(node, reading), holds: true };
  const holds = signOf(node)[0] === "=";
  const sides = [node.left, node.right];
  const at = sides.findIndex(({ kind }) => kind === Kind.TrueKeyword || kind === Kind.FalseKeyword);
  if (at >= 0) return within(sides[1 - at], holds === (sides[at].kind === Kind.TrueKeyword));
  return { test: shape("==", inAnyOrder(sides, reading)), holds };
}

const startingValues = new WeakMap<ts.Node, Shape>();

function nameShape(name: ts.Identifier, reading: Reading): Shape {
  const { given, declared, view } = reading;
  const { parent } = name;
  const isMember = (ts.isPropertyAccessExpression(parent) || ts.isPropertyAssignment(parent)) && parent.name === name;
  const declaration = isMember ? undefined : declarationOf(name);
  const isImported = !!declaration && ts.isImportSpecifier(declaration);
  const text = isImported ? (declaration.propertyName ?? name).text : name.text;
  const isFunction = !!declaration && isFunctionValue((declaration as ts.VariableDeclaration).initializer);
  if (!declaration || isImported || isFunction) {
    const isFixed = given.has(text) || (!declared.has(text) && (isMember || isImported || text in globalThis));
    return isFixed ? shape(`name ${text}`) : shape("own");
  }
  if (view !== "linked") return shape("own");
  if (ts.isParameter(declaration)) return shape("parameter", [declaration.parent.parameters.indexOf(declaration)]);
  const { initializer } = declaration;
  if (!initializer) return shape("own");
  const start = startingValues.get(initializer) ?? shapeOf(initializer, { ...reading, view: "meant" });
  startingValues.set(initializer, start);
  return shape("variable", [start]);
}

/** The values in a message, however it is put together. Nothing, if the expression is not a message. */
function valuesInText(expression: ts.Expression): ts.Expression[] | undefined {
  const node = withoutWrappers(expression);
  if (ts.isStringLiteralLike(node)) return [];
  if (ts.isTemplateExpression(node)) return node.templateSpans.map((span) => span.expression);
  if (!ts.isBinaryExpression(node) || signOf(node) !== "+") return undefined;
  const [left, right] = [node.left, node.right].map(valuesInText);
  return left || right ? [...(left ?? [node.left]), ...(right ?? [node.right])] : undefined;
}

/** `a++`, `a += 1` and `a = a + 1` are one. */
function updateShape(node: ts.Node, reading: Reading): Shape | undefined {
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    const operator = ts.tokenToString(node.operator) ?? "";
    return operator.length === 2
      ? shape(`${operator[0]}=`, [shapeOf(node.operand, reading), shape("literal 1")])
      : undefined;
  }
  if (!ts.isBinaryExpression(node) || signOf(node) !== "=" || !ts.isBinaryExpression(node.right)) return undefined;
  if (node.left.getText() !== node.right.left.getText()) return undefined;
  return shape(`${signOf(node.right)}=`, [shapeOf(node.left, reading), shapeOf(node.right.right, reading)]);
}

/** One shape for the several ways of writing the same thing, where this is one of them. */
function meaningOf(node: ts.Expression, reading: Reading): Shape | undefined {
  const values = valuesInText(node);
  if (values) return shape("text", inAnyOrder(values, reading));
  const isTest = ts.isBinaryExpression(node)
    ? /^[=!]=/.test(signOf(node))
    : ts.isPrefixUnaryExpression(node) && node.operator === Kind.ExclamationToken;
  if (!isTest) return updateShape(node, reading);
  const { test, holds } = testIn(node, reading);
  return holds ? test : shape("not", [test]);
}

/** A function's body is no part of it: that has statements of its own. */
export function shapeOf(node: ts.Node, reading: Reading): Shape {
  const { view } = reading;
  if (ts.isIdentifier(node)) return nameShape(node, reading);
  if (isWrapper(node)) return shapeOf(node.expression, reading);
  if (ts.isFunctionLike(node) || ts.isClassLike(node) || ts.isPrivateIdentifier(node)) return shape("own");
  if (ts.isStringLiteralLike(node)) return node.text.length === 1 ? shape(`character ${node.text}`) : shape("text");
  if (ts.isLiteralExpression(node)) return shape(`literal ${node.text}`);
  const meaning = view !== "written" && ts.isExpression(node) ? meaningOf(node, reading) : undefined;
  if (meaning !== undefined) return meaning;
  if (ts.isBinaryExpression(node)) {
    const operator = signOf(node);
    const sides = [shapeOf(node.left, reading), shapeOf(node.right, reading)];
    if (MIRRORED[operator]) return shape(MIRRORED[operator], sides.reverse());
    return shape(operator, IN_ANY_ORDER.has(operator) ? sides.sort(ascending) : sides);
  }
  const children: Shape[] = [];
  ts.forEachChild(node, (child) => {
    if (!ts.isTypeNode(child)) children.push(shapeOf(child, reading));
  });
  const operator = ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node) ? node.operator : 0;
  return shape("node", [node.kind, operator, ...children]);
}
