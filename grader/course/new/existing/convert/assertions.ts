import { chainOf, specifierOf, ts } from "../source.js";
import type { Conversion, Rule } from "./conversion.js";

/** Vitest's `expect` is also chai's, and `node:assert` runs as it is. These rules are for the rest. */

type Link = ReturnType<typeof chainOf>["links"][number];

/** An `expect(…)` or `….should`, with the words that follow. */
export interface Expectation {
  subject: ts.Node;
  links: Link[];
}

export function expectationIn(node: ts.Node, conversion: Conversion): Expectation | undefined {
  const { start, links } = chainOf(node);
  if (links.length === 0) return undefined;
  let head: ts.Node = node;
  // `chai.expect(x)` and `x.should` lie within the chain, so it is shortened link by link.
  for (let at = links.length; ; at--) {
    if (ts.isCallExpression(head) && conversion.origins.of(head.expression) === "expect" && head.arguments.length > 0)
      return { subject: head.arguments[0], links: links.slice(at) };
    if (head === start) return undefined;
    const access = (ts.isCallExpression(head) ? head.expression : head) as ts.PropertyAccessExpression;
    if (
      access === head &&
      access.name.text === "should" &&
      at < links.length &&
      conversion.origins.of(head) === undefined
    )
      return { subject: access.expression, links: links.slice(at) };
    head = access.expression;
  }
}

function linksText(links: Link[], conversion: Conversion): string {
  return links.map(({ name, args }) => `.${name}${args ? `(${conversion.list(args)})` : ""}`).join("");
}

/** Whether this is a call of `assert(…)` or `assert.ok(…)`, chai's or Node's. */
export function assertsTruth(node: ts.Node, conversion: Conversion): node is ts.CallExpression {
  if (!ts.isCallExpression(node) || node.arguments.length === 0) return false;
  const { start, links } = chainOf(node.expression);
  if (!/^(ok|isOk|isTrue|)$/.test(links.map(({ name }) => name).join(".")) || !ts.isIdentifier(start)) return false;
  const declaration = conversion.source.declarationOf(start);
  const statement = declaration && ts.findAncestor(declaration, (one) => ts.isSourceFile(one.parent));
  const loadsNodes = (one: ts.Node): boolean | undefined =>
    /^(node:)?assert(\/strict)?$/.test(specifierOf(one)?.text ?? "") || one.forEachChild(loadsNodes);
  const isWhole = start.text === "assert" && !!statement && !!loadsNodes(statement);
  return isWhole || conversion.origins.of(start) === "assert";
}

const COMPARISONS: Record<string, string | undefined> = { "===": "toBe", "!==": "not.toBe" };
const WITH_A_NUMBER: Record<string, string | undefined> = {
  ">": "toBeGreaterThan",
  ">=": "toBeGreaterThanOrEqual",
  "<": "toBeLessThan",
  "<=": "toBeLessThanOrEqual",
};
const ASSERTS_EQUAL = /^(assert\.(strict\.)?)?(deepStrict|deep|strict|)equal$/i;

/** Whether this is plainly what a test expects, as against what the student's code gave. */
function isExpected(node: ts.Node): boolean {
  if (ts.isArrayLiteralExpression(node)) return node.elements.every(isExpected);
  if (ts.isObjectLiteralExpression(node))
    return node.properties.every((one) => ts.isPropertyAssignment(one) && isExpected(one.initializer));
  return ts.isLiteralExpression(node) || /^(true|false|null|undefined|-[\d.]+|expected\w*)$/.test(node.getText());
}

function actualFirst([one, other, ...rest]: readonly ts.Expression[]): ts.Expression[] {
  return isExpected(one) && !isExpected(other) ? [other, one, ...rest] : [one, other, ...rest];
}

/** `assert(a === b)` could only say that false is not true. */
const comparisons: Rule = (node, conversion) => {
  if (!assertsTruth(node, conversion)) return undefined;
  const [claim, ...message] = node.arguments;
  if (!ts.isBinaryExpression(claim)) return undefined;
  const operator = claim.operatorToken.getText();
  const [actual, expected] = actualFirst([claim.left, claim.right]);
  if (operator === "==") return `${conversion.use("assert")}.equal(${conversion.list([actual, expected, ...message])})`;
  const matcher =
    COMPARISONS[operator] ?? (ts.isNumericLiteral(claim.right) && actual === claim.left && WITH_A_NUMBER[operator]);
  if (!matcher) return undefined;
  return `${conversion.use("expect")}(${conversion.list([actual, ...message])}).${matcher}(${conversion.text(expected)})`;
};

/** In `assert.equal(5, sum(2, 3))` the values have changed places, and feedback would call the student's the right one. */
const reversed: Rule = (node, conversion) => {
  if (!ts.isCallExpression(node) || node.arguments.length < 2 || !ASSERTS_EQUAL.test(node.expression.getText()))
    return undefined;
  const isStudents = conversion.around.student.names.includes(node.expression.getText());
  const values = actualFirst(node.arguments);
  return isStudents || values[0] === node.arguments[0]
    ? undefined
    : `${conversion.text(node.expression)}(${conversion.list(values)})`;
};

/** Feedback takes a message in lower case for the name of a value, unless it ends as a sentence does. */
const messages: Rule = (node, conversion) => {
  const { parent } = node;
  const isText = ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);
  if (!isText || !ts.isCallExpression(parent) || !/^.\p{Ll}.*[^.?!].$/su.test(node.getText())) return undefined;
  const callee = conversion.origins.of(parent.expression) ?? parent.expression.getText();
  const at = parent.arguments.indexOf(node);
  const isMessage = ASSERTS_EQUAL.test(callee) ? at === 2 : at === 1 && /^(expect|assert(\.ok)?)$/.test(callee);
  return isMessage && !node.getText().startsWith("the ", 1) ? conversion.inside(node).replace(/.$/, ".$&") : undefined;
};

/** `value.should.equal(1)` */
const shouldOnValues: Rule = (node, conversion) => {
  const isShould = ts.isPropertyAccessExpression(node) && node.name.text === "should";
  if (!isShould || !ts.isPropertyAccessExpression(node.parent) || conversion.origins.of(node) !== undefined)
    return undefined;
  const subject = ts.isParenthesizedExpression(node.expression) ? node.expression.expression : node.expression;
  return `${conversion.use("expect")}(${conversion.text(subject)}).to`;
};

/** `should.not.exist(value)` and `should.equal(a, b)` */
const shouldAsFunction: Rule = (node, conversion) => {
  const words = ts.isCallExpression(node) && /^should(\..+)$/.exec(conversion.origins.of(node.expression) ?? "")?.[1];
  if (!words) return undefined;
  const [subject, ...rest] = node.arguments;
  if (words === ".fail") return `${conversion.use("assert")}.fail(${conversion.list(node.arguments)})`;
  const ending = words.endsWith(".exist") ? "" : `(${conversion.list(rest)})`;
  return `${conversion.use("expect")}(${conversion.text(subject)}).to${words}${ending}`;
};

/** The words of chai-as-promised. */
const promised: Rule = (node, conversion) => {
  const { subject, links = [] } = expectationIn(node, conversion) ?? {};
  const at = links.findIndex(({ name }) => /^(eventually|become|fulfilled|rejected|rejectedWith)$/.test(name));
  if (!subject || at < 0) return undefined;
  const last = links[links.length - 1];
  const start = `${conversion.use("expect")}(${conversion.text(subject)})`;
  const isNegated = links.some(({ name }) => name === "not");
  const args = conversion.list(last.args ?? []);
  const isKept = (last.name === "fulfilled") !== isNegated;
  if (last.name === "become") return `${start}.resolves${isNegated ? ".not" : ""}.toEqual(${args})`;
  if (last.name === "rejectedWith" && !isNegated)
    return `${start}.rejects.toThrow(${conversion.list(last.args?.slice(-1) ?? [])})`;
  if (/^(fulfilled|rejected)/.test(last.name))
    return `${start}.${isKept ? "resolves" : "rejects"}.toSatisfy(() => true)`;
  const rest = linksText(links.toSpliced(at, 1), conversion);
  return `${conversion.text(subject)}.then((value) => ${conversion.use("expect")}(value)${rest})`;
};

/** Names of Jest's matchers that vitest does not have. */
const OLD_MATCHERS: Record<string, string | undefined> = {
  lastCalledWith: "toHaveBeenLastCalledWith",
  nthCalledWith: "toHaveBeenNthCalledWith",
  toBeTrue: "toBe(true)",
  toBeFalse: "toBe(false)",
};

const oldMatchers: Rule = (node, conversion) => {
  const { subject, links = [] } = expectationIn(node, conversion) ?? {};
  const last = links.at(-1);
  const name = last?.args && Object.hasOwn(OLD_MATCHERS, last.name) && OLD_MATCHERS[last.name];
  if (!subject || !name) return undefined;
  const renamed = links.with(-1, { name, args: name.endsWith(")") ? undefined : last.args });
  return `${conversion.use("expect")}(${conversion.text(subject)})${linksText(renamed, conversion)}`;
};

/** Given an error, Jest's `toThrow` compares only the message, and vitest's the class too. */
const errorsToThrow: Rule = (node, conversion) => {
  const { parent } = node;
  const isGiven = parent && ts.isCallExpression(parent) && parent.arguments[0] === node;
  if (
    !isGiven ||
    conversion.origins.framework === "vitest" ||
    !/^toThrow(Error)?$/.test(chainOf(parent).links.at(-1)?.name ?? "")
  )
    return undefined;
  const declaration = ts.isIdentifier(node) && conversion.source.declarationOf(node);
  const value = declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : node;
  if (!value || !ts.isNewExpression(value) || !(value.expression.getText() in globalThis) || !value.arguments?.length)
    return undefined;
  return value === node ? conversion.text(value.arguments[0]) : `${node.getText()}.message`;
};

/** Without a name for the value, feedback would present `dragon.name` as the result of `new Dragon()`. */
const fieldNames: Rule = (node, conversion) => {
  if (!ts.isCallExpression(node) || node.arguments.length === 0) return undefined;
  const isExpect = node.arguments.length === 1 && conversion.origins.of(node.expression) === "expect";
  const isAssert =
    node.arguments.length === 2 && /^assert\.(deepStrict|deep|strict|)equal$/i.test(node.expression.getText());
  if (!isExpect && !isAssert) return undefined;
  const { start, links } = chainOf(node.arguments[0]);
  const fields = links.slice(links.findLastIndex(({ args }) => args) + 1).map(({ name }) => name);
  const declaration = ts.isIdentifier(start) && conversion.source.declarationOf(start);
  const isOfAModule =
    declaration === undefined || (declaration && ts.findAncestor(declaration, ts.isImportDeclaration));
  if (
    fields.length === 0 ||
    links.some(({ name }) => name === "mock") ||
    (isOfAModule && fields.length === links.length)
  )
    return undefined;
  return `${conversion.text(node.expression)}(${conversion.list(node.arguments)}, "the ${fields.toReversed().join(" of the ")}")`;
};

export const ASSERTION_RULES: Rule[] = [
  comparisons,
  reversed,
  messages,
  promised,
  oldMatchers,
  shouldOnValues,
  shouldAsFunction,
  errorsToThrow,
  fieldNames,
];
