import { nodesIn, specifierOf, ts } from "../source.js";
import type { Conversion, Rule } from "./conversion.js";

/** A student's file that exports nothing is a script. To load it is to run it, which `converse` does. */

/** Whether this node imports or requires the student's script. */
function loadsScript(node: ts.Node, { around }: Conversion): boolean {
  const specifier = around.script && specifierOf(node);
  return !!specifier && specifier.text.startsWith(".") && around.moduleAt(specifier) === around.student;
}

export function runsScript(code: ts.Node, conversion: Conversion): boolean {
  return nodesIn(code).some((node) => loadsScript(node, conversion));
}

export const scripts: Rule = (node, conversion) => {
  const running = (): string =>
    `${conversion.use("converse", "gradekit")}(${JSON.stringify(conversion.around.script)})`;
  const isAtTop = ts.isStatement(node) && ts.isSourceFile(node.parent);
  const isOutside = (one: ts.Node): boolean => loadsScript(one, conversion) && !ts.findAncestor(one, ts.isFunctionLike);
  if (isAtTop && nodesIn(node).some(isOutside))
    return `${conversion.use("beforeEach")}(async () => {\n  ${conversion.use("vi")}.clearAllMocks();\n  await ${running()};\n});`;
  if (!ts.isCallExpression(node) || !loadsScript(node, conversion)) return undefined;
  return ts.isIdentifier(node.expression) ? `await ${running()}` : running();
};
