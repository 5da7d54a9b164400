import { isBuiltin } from "node:module";
import { isAssignment, specifierOf, stringIn, ts } from "../source.js";
import { type Conversion, type Module, REMOVED, type Rule } from "./conversion.js";
import { packageOrigin } from "./origins.js";

/** Turns imports and requires into imports at the top, which lead to where the files lie in the course. */

/** With these, tests would look at the grader's machine, and not at the student's code. */
const OUT_OF_REACH = /^(fs|child_process|vm|module|worker_threads|readline)(\/|$)/;

function moduleOf(specifier: ts.StringLiteralLike, { source, around }: Conversion): Module {
  const { text } = specifier;
  if (text.startsWith(".")) return around.moduleAt(specifier);
  const name = text.replace(/^node:/, "");
  if (OUT_OF_REACH.test(name)) {
    const reason = "A spec can call what the student exports, but cannot read files or run programs itself.";
    throw source.refusal(specifier, `the tests use ${text}. ${reason} See docs/recipes.md.`);
  }
  if (text !== "gradekit" && !isBuiltin(text))
    throw source.refusal(specifier, `the tests need the package ${text}, which is not there when they are graded.`);
  const isNodes = text !== "gradekit";
  return { specifier: isNodes ? `node:${name}` : text, names: [], hasDefault: isNodes, isCommonJs: isNodes };
}

function isWhole({ hasDefault, isCommonJs }: Module): boolean {
  return hasDefault && isCommonJs;
}

function importing(clause: string, { specifier, isEmpty }: Module, conversion: Conversion): string {
  if (!isEmpty) conversion.addImport(`import ${clause && `${clause} from `}${JSON.stringify(specifier)};`);
  return REMOVED;
}

/** Imports, under this name, all that `require` would give. */
function importingAll(name: string, module: Module, conversion: Conversion): string {
  return importing(isWhole(module) ? name : `* as ${name}`, module, conversion);
}

/** Each member that a declaration takes from a module, after the name that it has there. */
function membersTaken(
  { name, initializer }: ts.VariableDeclaration,
  { listed }: Module,
): [string, ts.BindingName][] | undefined {
  if (listed && ts.isArrayBindingPattern(name))
    return name.elements.flatMap((one, at) => (ts.isBindingElement(one) ? [[listed[at], one.name]] : []));
  if (initializer && ts.isPropertyAccessExpression(initializer)) return [[initializer.name.text, name]];
  if (!ts.isObjectBindingPattern(name) || name.elements.some((one) => one.dotDotDotToken || one.initializer))
    return undefined;
  return name.elements.map((one) => [(one.propertyName ?? one.name).getText(), one.name]);
}

/** Makes an import of `const a = require(…)`, `const { a } = require(…)` or `const a = require(…).a`, and says whether it did. */
function becomesImport(declaration: ts.VariableDeclaration, conversion: Conversion): boolean {
  const { name, initializer } = declaration;
  const required = initializer && ts.isPropertyAccessExpression(initializer) ? initializer.expression : initializer;
  const specifier = required && specifierOf(required);
  const isAtTop = ts.isSourceFile(declaration.parent.parent.parent);
  if (!specifier || !isAtTop || conversion.source.assignmentsTo(declaration).length > 0) return false;
  const module = moduleOf(specifier, conversion);
  if (required === initializer && ts.isIdentifier(name)) return !!importingAll(name.text, module, conversion);
  const members = membersTaken(declaration, module);
  const isExported = (member: string): boolean =>
    !isWhole(module) || module.names.includes(member) || module.specifier.startsWith("node:");
  if (!members?.every(([member, local]) => ts.isIdentifier(local) && isExported(member))) return false;
  const list = members.map(([member, local]) =>
    member === local.getText() ? member : `${member} as ${local.getText()}`,
  );
  return !!importing(`{ ${list.join(", ")} }`, module, conversion);
}

/** A variable that only names something of a framework's goes too, since each use of it is rewritten. */
const declarations: Rule = (node, conversion) => {
  if (!ts.isVariableStatement(node)) return undefined;
  const all = node.declarationList.declarations;
  const kept = all.filter((one) => conversion.origins.ofDeclared(one) === undefined && !becomesImport(one, conversion));
  if (kept.length === all.length) return undefined;
  return kept.length === 0 ? REMOVED : `${node.declarationList.getFirstToken()?.getText()} ${conversion.list(kept)};`;
};

const imports: Rule = (node, conversion) => {
  const specifier = specifierOf(ts.isImportEqualsDeclaration(node) ? node.moduleReference : node);
  if (!specifier || ts.isCallExpression(node)) return undefined;
  if (packageOrigin(specifier.text) !== undefined) return REMOVED;
  const module = moduleOf(specifier, conversion);
  if (ts.isImportEqualsDeclaration(node)) return importingAll(node.name.text, module, conversion);
  if (!ts.isImportDeclaration(node))
    return node.getText().replace(specifier.getText(), JSON.stringify(module.specifier));
  const clause = node.importClause;
  if (!clause?.name || module.hasDefault || module.specifier === "gradekit")
    return importing(clause?.getText() ?? "", module, conversion);
  // Node makes the whole of `module.exports` the default export, and `export default { a, b }` has become named exports.
  if (clause.namedBindings) importing(clause.namedBindings.getText(), module, conversion);
  return importingAll(clause.name.text, module, conversion);
};

const bareRequires: Rule = (node, conversion) => {
  const specifier = ts.isExpressionStatement(node) && ts.isSourceFile(node.parent) && specifierOf(node.expression);
  if (!specifier || packageOrigin(specifier.text) !== undefined) return undefined;
  return importing("", moduleOf(specifier, conversion), conversion);
};

/** A `require` or `import()` anywhere else stands for a name that is imported at the top. */
const otherLoading: Rule = (node, conversion) => {
  const specifier = ts.isCallExpression(node) && specifierOf(node);
  if (!specifier || packageOrigin(specifier.text) !== undefined) return undefined;
  const module = moduleOf(specifier, conversion);
  const stem = module.specifier.replace(/^.*[/:]|\.\w+$/g, "").replace(/\W+(\w?)/g, (_, next) => next.toUpperCase());
  const name = conversion.unusedName(`${stem.replace(/^\d+/, "")}Module`);
  const isRequire = ts.isIdentifier(node.expression);
  importingAll(name, { ...module, isCommonJs: module.isCommonJs && isRequire }, conversion);
  return isRequire ? name : `Promise.resolve(${name})`;
};

/** What a helper of the tests gives to `module.exports`. */
const exporting: Rule = (node, conversion) => {
  if (!ts.isExpressionStatement(node) || !ts.isSourceFile(node.parent)) return undefined;
  if (stringIn(node.expression) === "use strict") return REMOVED;
  if (!isAssignment(node.expression)) return undefined;
  const { left, right } = node.expression;
  const [isExport, name] = /^(?:module\.)?exports(?:\.([\w$]+))?$/.exec(left.getText()) ?? [];
  if (!isExport) return undefined;
  if (name)
    return right.getText() === name ? `export { ${name} };` : `export const ${name} = ${conversion.text(right)};`;
  const isList = ts.isObjectLiteralExpression(right) && right.properties.every(ts.isShorthandPropertyAssignment);
  return `export ${isList ? right.getText() : `default ${conversion.text(right)}`};`;
};

export const MODULE_RULES: Rule[] = [declarations, imports, bareRequires, otherLoading, exporting];
