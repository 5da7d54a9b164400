import { NOT_WRITTEN } from "../../../api/definition.js";
import { splice } from "../../../model/change.js";
import { declaredBy, exportsOf, isCommonJsFile, outline } from "../../outline.js";
import type { Module } from "./convert/conversion.js";
import { Origins } from "./convert/origins.js";
import { registrationIn } from "./convert/structure.js";
import { isAssignment, nodesIn, Source, ts } from "./source.js";

/** Some exercises keep their tests in the student's own file, and some export nothing. Here both become the usual kind. */

/** What a file of code offers to an import. */
export function moduleFrom({ text, path }: Pick<Source, "text" | "path">, specifier: string): Module {
  const statements = outline(text, path);
  const exported = exportsOf(statements);
  const isCommonJs = isCommonJsFile(statements, path);
  const names = exported.filter(({ isDefault }) => !isDefault).map(({ name }) => name);
  const whole = exported.find(({ isDefault }) => isDefault);
  // After `module.exports = shapes`, it is the members of that object that count.
  const hasDefault = !!whole && !(isCommonJs && !whole.parameters && names.length > 0);
  return { specifier, names: hasDefault && isCommonJs ? [...names, whole.name] : names, hasDefault, isCommonJs };
}

function isOfTheTests(statement: ts.Statement, origins: Origins): boolean {
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.every((one) => origins.ofDeclared(one) !== undefined);
  if (ts.isImportDeclaration(statement)) return origins.of(statement) !== undefined;
  return (
    !ts.isFunctionDeclaration(statement) &&
    !ts.isClassDeclaration(statement) &&
    nodesIn(statement).some((node) => registrationIn(node, origins)?.body)
  );
}

/** The file without these statements and the comments above them. Every line keeps its number. */
export function without(source: Source, statements: ts.Statement[]): Source {
  const edits = statements.map((one) => ({ start: one.pos, end: one.end, text: one.getFullText().replace(/./g, "") }));
  return edits.length > 0 ? new Source(source.path, splice(source.text, edits)) : source;
}

function namesDeclaredIn({ text, path }: Source): string[] {
  return outline(text, path)
    .flatMap(declaredBy)
    .map(({ name }) => name);
}

/** Whether a statement declares only names that the solution does not have. */
function isNew(statement: ts.Statement, solution: Source): boolean {
  const declarations = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
  const names = declarations.map((one) => ts.getNameOfDeclaration(one as ts.Declaration)?.getText());
  return (
    !ts.isExpressionStatement(statement) && names.every((name) => name && !namesDeclaredIn(solution).includes(name))
  );
}

/** The student's code in a file, without any tests and the data that stands right above those. */
export function withoutTests(source: Source, solution: Source): Source {
  const origins = new Origins(source);
  const { statements } = source.tree;
  const goes = (at: number): boolean =>
    at < statements.length &&
    (isOfTheTests(statements[at], origins) || (goes(at + 1) && isNew(statements[at], solution)));
  return without(
    source,
    statements.filter((_, at) => goes(at)),
  );
}

/** The tests of a file that also holds the student's code, with its imports and the data that the solution does not have. */
export function testsWithin(source: Source, solution: Source): Source {
  const origins = new Origins(source);
  const isForTests = (statement: ts.Statement): boolean =>
    isNew(statement, solution) || /^import |\brequire\(/.test(statement.getText()) || isOfTheTests(statement, origins);
  return without(
    source,
    source.tree.statements.filter((one) => !isForTests(one)),
  );
}

/**
 * The starter with our stub for each function that only throws. The student then hears that it is not written yet, rather than
 * that it crashed, and a test that expects an error is not passed by it.
 */
export function withOurStubs(starter: Source, solution: Source): Source {
  const stubs = starter.nodes.filter(ts.isThrowStatement).filter(({ parent }) => {
    const isAlone = ts.isBlock(parent) && parent.statements.length === 1 && ts.isFunctionLike(parent.parent);
    return isAlone && !solution.text.includes(parent.statements[0].getText());
  });
  const edits = stubs.map((one) => ({
    start: one.getStart(),
    end: one.end,
    text: `throw new Error("${NOT_WRITTEN}");`,
  }));
  return new Source(starter.path, splice(starter.text, edits));
}

/** `export default { a, b }` or `module.exports = [a, b]`, with the names in it. */
function bundleIn({ nodes }: Source): { bundle: ts.Node; names: string[] } | undefined {
  for (const node of nodes) {
    const isList =
      isAssignment(node) && node.left.getText() === "module.exports" && ts.isArrayLiteralExpression(node.right);
    const isObject = ts.isExportAssignment(node) && ts.isObjectLiteralExpression(node.expression);
    const value = isList ? node.right : isObject ? node.expression : undefined;
    const items = value ? nodesIn(value).filter(({ parent }) => parent === value) : [];
    const areNames = items.every((one) => ts.isIdentifier(one) || ts.isShorthandPropertyAssignment(one));
    if (value && items.length > 0 && areNames)
      return { bundle: isList ? value : node, names: items.map((one) => one.getText()) };
  }
  return undefined;
}

export function namesListedBy(source: Source): string[] | undefined {
  const { bundle, names } = bundleIn(source) ?? {};
  return bundle && ts.isArrayLiteralExpression(bundle) ? names : undefined;
}

/** The file with an export of its own for each name that it exported in one bundle, so that each can be a part. */
export function unbundled(source: Source): Source {
  const { bundle } = bundleIn(source) ?? {};
  if (!bundle) return source;
  const text = bundle
    .getText()
    .replace(/^export\s+default/, "export")
    .replace(/^\[(.*)\]$/s, "{$1}");
  return new Source(source.path, splice(source.text, [{ start: bundle.getStart(), end: bundle.end, text }]));
}

/** The file with an export for each of its declarations that the tests use as a global. */
export function exportingGlobals(source: Source, globals: string[]): Source {
  const { names, hasDefault, isCommonJs } = moduleFrom(source, "");
  const added = [...new Set(namesDeclaredIn(source))].filter((name) => globals.includes(name) && !names.includes(name));
  if (added.length === 0) return source;
  const lines =
    isCommonJs && (hasDefault || names.length > 0)
      ? added.map((name) => `module.exports.${name} = ${name};`)
      : [`${isCommonJs ? "module.exports =" : "export"} { ${added.join(", ")} };`];
  return new Source(source.path, `${source.text.trimEnd()}\n\n${lines.join("\n")}\n`);
}
