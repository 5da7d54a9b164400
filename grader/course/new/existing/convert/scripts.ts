import { STUDENTS_TEXT } from "../paths.js";
import { nodesIn, specifierOf, ts } from "../source.js";
import type { Conversion, Rule } from "./conversion.js";

/** Some tests are about the student's file as a whole: its text, or what it prints when it is loaded. */

function loadsStudentsFile(node: ts.Node, { around }: Conversion): boolean {
  const specifier = specifierOf(node);
  return !!specifier && specifier.text.startsWith(".") && around.moduleAt(specifier) === around.student;
}

/** Whether this node loads the student's file only to have it run. */
function isRun(node: ts.Node, conversion: Conversion): boolean {
  if (!loadsStudentsFile(node, conversion)) return false;
  if (ts.isImportDeclaration(node)) return !node.importClause && conversion.around.isScript;
  const { parent } = ts.isAwaitExpression(node.parent) ? node.parent : node;
  const isUnused = ts.isExpressionStatement(parent) || ts.isArrowFunction(parent);
  const isHeard = !!ts.findAncestor(node, ts.isFunctionLike) && /\b(console|stdout)\b/.test(conversion.source.text);
  return isUnused && (conversion.around.isScript || isHeard);
}

export function runsScript(code: ts.Node, conversion: Conversion): boolean {
  return nodesIn(code).some((node) => isRun(node, conversion));
}

/** Whether this code can run only within a check, which a `beforeAll` is not. */
export function needsCheck(code: ts.Node, conversion: Conversion): boolean {
  return runsScript(code, conversion) || code.getText().includes(STUDENTS_TEXT);
}

export const scripts: Rule = (node, conversion) => {
  const { source, around } = conversion;
  const onFile = (name: string): string => `${conversion.use(name, "gradekit")}(${JSON.stringify(around.mainFile)})`;
  if (ts.isCallExpression(node) && node.getText() === STUDENTS_TEXT) return onFile("sourceText");
  const isAtTop = ts.isStatement(node) && ts.isSourceFile(node.parent);
  const outsideTests = isAtTop ? nodesIn(node).filter((one) => !ts.findAncestor(one, ts.isFunctionLike)) : [];
  if (outsideTests.some((one) => isRun(one, conversion)))
    return `${conversion.use("beforeEach")}(async () => {\n  ${conversion.use("vi")}.clearAllMocks();\n  await ${onFile("converse")};\n});`;
  if (ts.isCallExpression(node) && isRun(node, conversion))
    return `${ts.isIdentifier(node.expression) ? "await " : ""}${onFile("converse")}`;
  if (around.isScript && [node, ...outsideTests].some((one) => loadsStudentsFile(one, conversion)))
    throw source.refusal(
      node,
      "the tests import from the solution, but gradekit finds no export in it. It looks for export and module.exports outside any function.",
    );
  return undefined;
};
