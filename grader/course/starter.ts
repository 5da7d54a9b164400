import { NOT_WRITTEN } from "../api/definition.js";
import { assignmentsIn, type Expression } from "./common-js.js";
import {
  type ClassNode,
  declaredBy,
  exportsOf,
  type FunctionNode,
  functionIn,
  importedBy,
  isCommonJsFile,
  isExport,
  isInJavaScript,
  type TopLevel,
} from "./outline.js";
import { hasRegions } from "./regions.js";

type Span = { start?: number | null; end?: number | null };

interface Replacement {
  start: number;
  end: number;
  text: string;
}

const TODO = "// TODO: replace the next line with your own code.";
const TODO_VALUE = "/* TODO: put the value here. */";
const THROW = `throw new Error("${NOT_WRITTEN}");`;

function stub(source: string, { body, end }: Pick<FunctionNode, "body" | "end">, lines = [TODO, THROW]): Replacement {
  // An arrow's body may be an expression on the next line, and in brackets that are no part of its node.
  const start = source.slice(0, (body.extra?.parenStart ?? body.start) as number).trimEnd().length;
  const indent = /^[ \t]*/.exec(source.slice(source.lastIndexOf("\n", start - 1) + 1))?.[0];
  const inside = lines.map((line) => `${indent}  ${line}\n`);
  return { start, end: end as number, text: ` {\n${inside.join("")}${indent}}` };
}

/** With the `!`, it fits any type. */
function blankFor(node: Pick<TopLevel, "loc">): string {
  return isInJavaScript(node) ? "undefined" : "undefined!";
}

/** A variable keeps its name, and loses its value. */
function blank(source: string, value: Expression): Replacement {
  const [start, end] = [(value.extra?.parenStart ?? value.start) as number, value.end as number];
  const brackets = source.slice(start, value.start as number).split("(").length - 1;
  const closing = new RegExp(`^(\\s*\\)){${brackets}}`).exec(source.slice(end))?.[0] ?? "";
  const note = source.startsWith(` ${TODO_VALUE}`, end) ? TODO_VALUE.length + 1 : 0;
  return { start, end: end + closing.length + note, text: `${blankFor(value)} ${TODO_VALUE}` };
}

/** An object with methods keeps its shape. */
function cutValue(source: string, value: Expression): Replacement[] {
  const members = value.type === "ObjectExpression" ? value.properties : [];
  const methods = members.map((one) => (one.type === "ObjectMethod" ? one : "value" in one && functionIn(one.value)));
  const isPlain = members.every((one) => one.type !== "SpreadElement" && !("shorthand" in one && one.shorthand));
  if (!isPlain || !methods.some(Boolean)) return [blank(source, value)];
  return members.flatMap((one, at) =>
    methods[at] ? stub(source, methods[at]) : cutValue(source, (one as { value: Expression }).value),
  );
}

/** Before there were classes, a method was written as `Stack.prototype.push = function () {}`. */
function prototypeMethodsIn(statement: TopLevel, owners: readonly string[]): Pick<FunctionNode, "body" | "end">[] {
  return assignmentsIn(statement).flatMap(([target, value]) => {
    const [, owner] = /^([\w$]+)\.prototype\.[\w$]+$/.exec(target) ?? [];
    return (owners.includes(owner) && functionIn(value)) || [];
  });
}

/** A subclass's constructor must call `super` to type-check, but the arguments of that call are part of the answer. */
function linesAroundSuper({ body }: FunctionNode["body"]): string[] | undefined {
  for (const statement of body) {
    const call = statement.type === "ExpressionStatement" ? statement.expression : undefined;
    if (call?.type !== "CallExpression" || call.callee.type !== "Super") continue;
    if (call.arguments.length === 0) return ["super();", TODO, THROW];
    const blanks = call.arguments.map(() => blankFor(call));
    return [
      "// TODO: replace the next two lines with your own code. What does super need?",
      THROW,
      `super(${blanks.join(", ")});`,
    ];
  }
  return undefined;
}

function lineEndAfter(source: string, node: Span): number {
  const rest = /^[ \t]*(\/\/.*)?/.exec(source.slice(node.end as number))?.[0] ?? "";
  return (node.end as number) + rest.length;
}

/** Takes out a node with the comments above and beside it, which belong to it. */
function removal(source: string, node: Span, previousEnd: number): Replacement {
  return { start: previousEnd, end: lineEndAfter(source, node), text: "" };
}

function cutClass(source: string, { body }: ClassNode): Replacement[] {
  return body.body.flatMap((member, at) => {
    const isPrivate =
      member.type.startsWith("ClassPrivate") || ("accessibility" in member && member.accessibility === "private");
    const previousEnd = at === 0 ? (body.start as number) + 1 : lineEndAfter(source, body.body[at - 1]);
    if (isPrivate || member.type === "StaticBlock") return [removal(source, member, previousEnd)];
    const arrow = member.type === "ClassProperty" && functionIn(member.value);
    if (member.type !== "ClassMethod") return arrow ? [stub(source, arrow)] : [];
    return [stub(source, member, linesAroundSuper(member.body))];
  });
}

function isImportOrType(statement: TopLevel): boolean {
  return importedBy(statement).length > 0 || /^TS(Interface|TypeAlias)Declaration$/.test(statement.type);
}

/** Imports, types and whatever is exported are the student's to see. The solution's own helpers and constants are not. */
function isGiven(statement: TopLevel, exported: readonly string[]): boolean {
  const isOfAGivenKind = isImportOrType(statement) || isExport(statement);
  const isMethod = statement.type === "ExpressionStatement" && prototypeMethodsIn(statement, exported).length > 0;
  return isOfAGivenKind || isMethod || declaredBy(statement).some(({ name }) => exported.includes(name));
}

function cutWith(
  source: string,
  statements: TopLevel[],
  graded: readonly string[],
  isKept: (statement: TopLevel) => boolean,
): string {
  const replacements = statements.flatMap((statement, at) => {
    if (!isKept(statement))
      return [removal(source, statement, at === 0 ? 0 : lineEndAfter(source, statements[at - 1]))];
    const stubs = declaredBy(statement).flatMap(({ name, callable, value }) => {
      if (!graded.includes(name)) return [];
      if (!callable) return value ? cutValue(source, value) : [];
      return "params" in callable ? [stub(source, callable)] : cutClass(source, callable);
    });
    return [...stubs, ...prototypeMethodsIn(statement, graded).map((method) => stub(source, method))];
  });
  const cut = replacements.reduceRight(
    (text, { start, end, text: inserted }) => text.slice(0, start) + inserted + text.slice(end),
    source,
  );
  return cut.replace(/^\n+/, "").replace(/\{\n\n+/g, "{\n");
}

/**
 * The starter: the solution with a stub for the body of each graded function, without the value of a graded variable, and without what is private to it.
 * `graded` has the names that they have inside the file.
 */
export function cutStarter(source: string, statements: TopLevel[], graded: readonly string[]): string {
  const exported = exportsOf(statements).map(({ local }) => local);
  return cutWith(source, statements, graded, (statement) => isGiven(statement, exported));
}

/**
 * Where a file marks regions, its other code stays. But a graded function without marks becomes a stub as usual, and the
 * private helpers that only such functions use go with it.
 */
export function stubUnmarked(source: string, statements: TopLevel[], graded: readonly string[]): string {
  const textOf = ({ start, end }: TopLevel): string => source.slice(start as number, end as number);
  const namesOf = (statement: TopLevel): string[] => declaredBy(statement).map(({ name }) => name);
  const uses = (user: TopLevel, used: TopLevel): boolean =>
    user !== used &&
    namesOf(used).some((name) =>
      textOf(user)
        .split(/[^\w$]+/)
        .includes(name),
    );
  const stubbed = statements.filter(
    (one) => namesOf(one).some((name) => graded.includes(name)) && !hasRegions(textOf(one)),
  );
  const exported = exportsOf(statements).map(({ local }) => local);
  const going = new Set(stubbed);
  for (const gone of going) {
    const helpers = statements.filter((one) => uses(gone, one) && !isGiven(one, exported) && !hasRegions(textOf(one)));
    for (const helper of helpers)
      if (statements.every((user) => going.has(user) || !uses(user, helper))) going.add(helper);
  }
  return cutWith(
    source,
    statements,
    stubbed.flatMap(namesOf),
    (statement) => stubbed.includes(statement) || !going.has(statement),
  );
}

/** A script's statements are the student's to write, whatever it exports. One stub stands for all but its graded functions. */
export function cutScript(source: string, statements: TopLevel[], graded: readonly string[], file: string): string {
  const isKept = (statement: TopLevel): boolean =>
    isImportOrType(statement) ||
    ("exportKind" in statement && statement.exportKind === "type") ||
    declaredBy(statement).some(({ name }) => graded.includes(name));
  const stillExported = exportsOf(statements.filter(isKept)).map(({ local }) => local);
  const listed = graded.filter((name) => !stillExported.includes(name));
  const exporting = isCommonJsFile(statements, file) ? "module.exports =" : "export";
  const exports = listed.length > 0 ? `\n\n${exporting} { ${listed.join(", ")} };` : "";
  return `${cutWith(source, statements, graded, isKept).trimEnd()}${exports}\n\n${TODO}\n${THROW}\n`.trimStart();
}
