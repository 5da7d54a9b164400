import type { Location, Note } from "../../model/result.js";
import { clip, listed, oneLine } from "../../support/text.js";
import type { Code } from "../read/code.js";
import { ts } from "../read/compiler.js";
import { allIn, lineAt, lineOf } from "../read/syntax.js";

/** What a JavaScript student is told, where the compiler would have told a student of TypeScript. */

const NOT_A_FUNCTION = "not a function";

function isSurelyAFunction(callee: string, { statements }: Code): boolean {
  const [, member] = /^Math\.(\w+)$/.exec(callee) ?? [];
  if (member) return typeof Reflect.get(Math, member) === "function";
  const isDeclared = statements.some(({ declaresFunction, names }) => declaresFunction && names.includes(callee));
  return isDeclared || /^(console\.log|Number|String|parseInt|parseFloat)$/.test(callee);
}

/** The sandbox does not say what was not a function, as Node does. It is one of the things that the line calls. */
export function withCalleeNamed(message: string, location: Location | undefined, code: Code): string {
  const tree = code.files.find(({ name }) => name === location?.file)?.tree;
  if (message !== NOT_A_FUNCTION || !tree) return message;
  const callees = allIn(tree, ts.isCallExpression)
    .filter(
      (call) => lineOf(call) <= Number(location?.line) && Number(location?.line) <= lineAt(tree, call.arguments.pos),
    )
    .map(({ expression }) => clip(oneLine(expression.getText()), 60))
    .filter((callee) => !isSurelyAFunction(callee, code));
  return callees.length > 0 ? `${listed([...new Set(callees)], "or")} is ${NOT_A_FUNCTION}` : message;
}

function isAnnotated(node: ts.Node): node is ts.Node & { type: ts.Node } {
  return "type" in node && !!node.type;
}

/** The checks pass over such things as `: number`, but Node refuses the whole file for them. */
export function annotationNotes({ files }: Code): Note[] {
  return files.flatMap(({ name: file, tree, cuts }) => {
    const isInStub = (line: number): boolean => cuts.some((cut) => cut.firstLine <= line && line <= cut.lastLine);
    const first = allIn(tree, isAnnotated).find(({ type }) => !isInStub(lineOf(type)))?.type;
    if (!first) return [];
    const message = `JavaScript has no place for ${clip(oneLine(first.getText()), 60)} here. The checks pass over it, but Node will not run this file.`;
    return { kind: "loading", message, location: { file, line: lineOf(first) } };
  });
}
