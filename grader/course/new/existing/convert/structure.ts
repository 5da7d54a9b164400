import { chainOf, type FunctionNode, isAssignment, isFunction, nodesIn, ts } from "../source.js";
import { type Conversion, REMOVED, type Rule } from "./conversion.js";
import type { Origins } from "./origins.js";
import { needsCheck, runsScript } from "./scripts.js";

/** Turns each `describe`, test and hook into vitest's, with every test switched on and no limit on time. */

/** A call of `describe`, a test or a hook, taken apart. */
export interface Registration {
  call: ts.CallExpression;
  name: string;
  /** Such as "skip" and "each". */
  modifiers: string[];
  /** The call that gives `.each` its rows. */
  table?: ts.CallExpression | ts.TaggedTemplateExpression;
  title?: ts.Expression;
  body?: ts.Expression;
}

const REGISTERS = /^(describe|it|test|(before|after)(All|Each))(\.|$)/;
const TAKES_ARGUMENTS = /\.(each|for|skipIf|runIf)$/;
const ABOUT_TIME = /^(timeout|slow|retries)$/;

export function registrationIn(node: ts.Node, origins: Origins): Registration | undefined {
  if (!ts.isCallExpression(node) || TAKES_ARGUMENTS.test(origins.of(node.expression) ?? "")) return undefined;
  const callee = node.expression;
  const table = ts.isCallExpression(callee) || ts.isTaggedTemplateExpression(callee) ? callee : undefined;
  const origin = origins.of(!table ? callee : ts.isCallExpression(table) ? table.expression : table.tag) ?? "";
  if (!REGISTERS.test(origin) || origin.endsWith(".extend")) return undefined;
  const [name, ...modifiers] = origin.split(".");
  const given = node.arguments.filter((one) => !ts.isObjectLiteralExpression(one) && !ts.isNumericLiteral(one));
  const isUntitled = isFunction(given[0]) || (/^(before|after)/.test(name) && !isFunction(given[1]));
  const [title, body] = isUntitled ? [undefined, given[0]] : given;
  return { call: node, name, modifiers, title, body, table: /\.(each|for)$/.test(origin) ? table : undefined };
}

function isTest({ name }: Registration): boolean {
  return name === "it" || name === "test";
}

/** The `describe`s, tests and hooks around a node, the nearest first. */
function registrationsAround(node: ts.Node, origins: Origins): Registration[] {
  return node.parent
    ? [registrationIn(node.parent, origins) ?? [], registrationsAround(node.parent, origins)].flat()
    : [];
}

/** `node:test` lets a test hold others, which makes it a `describe`. */
function holdsTests({ body }: Registration, origins: Origins): boolean {
  return (
    origins.framework === "node:test" &&
    !!body &&
    nodesIn(body).some((node) => {
      const inner = registrationIn(node, origins);
      return inner && isTest(inner);
    })
  );
}

function doneOf(registration: Registration | undefined, { framework }: Origins): ts.ParameterDeclaration | undefined {
  if (!registration || !isFunction(registration.body) || registration.table || registration.name === "describe")
    return undefined;
  const parameters = registration.body.parameters.filter(({ name }) => name.getText() !== "this");
  return framework === "vitest" ? undefined : parameters[framework === "node:test" ? 1 : 0];
}

/** The promise chain that a statement starts and leaves to itself, such as `load().then(…);`. */
function looseChainIn(node: ts.Node): ts.Expression | undefined {
  const isLoose =
    ts.isExpressionStatement(node) && /^(then|catch|finally)$/.test(chainOf(node.expression).links.at(-1)?.name ?? "");
  return isLoose ? node.expression : undefined;
}

function bodyText(registration: Registration, body: FunctionNode, conversion: Conversion): string {
  const { origins } = conversion;
  const done = doneOf(registration, origins);
  const keepsParameters = registration.table || origins.framework === "vitest";
  const parameters = done?.name.getText() ?? (keepsParameters ? conversion.list(body.parameters) : "");
  const awaits =
    !done && ts.isBlock(body.body) && registration.name !== "describe" && body.body.statements.some(looseChainIn);
  const isAsync =
    awaits ||
    (registration.name !== "describe" && runsScript(body, conversion)) ||
    body.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.AsyncKeyword);
  // Vitest calls a function that a hook returns, and `() => (next = counter())` returns one by accident.
  const assigns = isAssignment(ts.isParenthesizedExpression(body.body) ? body.body.expression : body.body);
  const inside = assigns ? `{ ${conversion.text(body.body)}; }` : conversion.text(body.body);
  const text = `${isAsync ? "async " : ""}(${parameters}) => ${inside}`;
  return done ? `${conversion.use("withDone", "gradekit")}(${text})` : text;
}

const registrations: Rule = (node, conversion) => {
  const { origins, source, around } = conversion;
  const registration = registrationIn(node, origins);
  if (!registration) return undefined;
  const { call, modifiers, table, title, body } = registration;
  if (modifiers.some((one) => /^fail(s|ing)$/.test(one)))
    throw source.refusal(node, "this test is meant to fail, and such a test cannot earn marks. Take it out.");
  const own = body && needsCheck(body, conversion) ? registration.name.replace("All", "Each") : registration.name;
  const name = conversion.use(holdsTests(registration, origins) ? "describe" : own);
  const newBody = isFunction(body) ? bodyText(registration, body, conversion) : body && conversion.text(body);
  if (/^(before|after)/.test(name)) return `${name}(${newBody})`;
  const newTitle = title ? conversion.text(title) : '"works"';
  if (!body) return `${name}.todo(${newTitle})`;
  const isSkipped = (one: Registration): boolean => one.modifiers.some((modifier) => modifier.startsWith("skip"));
  if (name !== "describe")
    conversion.tests.push({ call, wasSkipped: [registration, ...registrationsAround(node, origins)].some(isSkipped) });
  const rows =
    table && (ts.isCallExpression(table) ? `(${conversion.list(table.arguments)})` : conversion.text(table.template));
  return `${name}${around.tooHeavy.has(node) ? ".skip" : ""}${rows ? `.${modifiers.at(-1)}${rows}` : ""}(${newTitle}, ${newBody})`;
};

/** Mocha's `it(…).timeout(500)`, and the `await` before a subtest. */
const aroundRegistrations: Rule = (node, conversion) => {
  const isOne = (inner: ts.Node): boolean => !!registrationIn(inner, conversion.origins);
  if (ts.isAwaitExpression(node) && isOne(node.expression)) return conversion.text(node.expression);
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return undefined;
  const { expression, name } = node.expression;
  return ABOUT_TIME.test(name.text) && isOne(expression) ? conversion.text(expression) : undefined;
};

/** An assertion that fails in a chain which nobody waits for would fail no test. */
const looseChains: Rule = (node, conversion) => {
  const chain = looseChainIn(node);
  const [test] = chain ? registrationsAround(node, conversion.origins) : [];
  if (!chain || !test || test.name === "describe") return undefined;
  const done = doneOf(test, conversion.origins)?.name.getText();
  if (!done) return node.parent.parent === test.body ? `await ${conversion.text(chain)};` : undefined;
  const isCaught = chainOf(chain).links.at(-1)?.name === "catch" && chain.getText().endsWith(`(${done})`);
  return isCaught ? undefined : `${conversion.text(chain)}.catch(${done});`;
};

function isMochasThis(node: ts.Node, origins: Origins): boolean {
  if (node.kind !== ts.SyntaxKind.ThisKeyword) return false;
  const owner = ts.findAncestor(
    node,
    (one) => ts.isClassLike(one) || (ts.isFunctionLike(one) && !ts.isArrowFunction(one)),
  );
  return !!owner && registrationIn(owner.parent, origins)?.body === owner;
}

/** Mocha's `this`, on which hooks leave things for the tests. */
const mochasThis: Rule = (node, conversion) => {
  if (!isMochasThis(node, conversion.origins)) return undefined;
  const name = conversion.unusedName("shared");
  conversion.addPreamble(`const ${name}${conversion.source.isTypeScript ? ": any" : ""} = {};`);
  return name;
};

const NEEDLESS =
  /^(vi\.(setTimeout|setConfig|retryTimes|resetModules)|context\.(skip|todo|diagnostic|plan|runOnly)|chai\.config\..*)$/;

/** Statements that set a framework up, limit time, skip the test that they are in, or do nothing when they run. */
const settings: Rule = (node, { origins }) => {
  if (!ts.isExpressionStatement(node)) return undefined;
  const { expression } = node;
  const { start, links } = chainOf(expression);
  const subject = isAssignment(expression)
    ? expression.left
    : ts.isCallExpression(expression)
      ? expression.expression
      : expression;
  const isSetup = origins.of(isAssignment(expression) ? expression.right : expression) !== undefined;
  const isMochas =
    isMochasThis(start, origins) && links[0]?.args && (ABOUT_TIME.test(links[0].name) || links[0].name === "skip");
  const isAboutTypes =
    ts.isCallExpression(start) && /^(expectTypeOf|assertType)$/.test(origins.of(start.expression) ?? "");
  if (!isSetup && !isMochas && !isAboutTypes && !NEEDLESS.test(origins.of(subject) ?? "")) return undefined;
  const plugin = ts.isCallExpression(expression) && origins.of(subject) === "chai.use" && expression.arguments[0];
  if (plugin && origins.of(plugin) === undefined) return undefined;
  return "statements" in node.parent ? REMOVED : "{}";
};

export const STRUCTURE_RULES: Rule[] = [settings, registrations, aroundRegistrations, looseChains, mochasThis];
