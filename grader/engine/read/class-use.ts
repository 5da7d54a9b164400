import type { Code } from "./code.js";
import { ts } from "./compiler.js";
import { parse, walk } from "./syntax.js";

/** What the code of a graded class does with its own instance. */
export interface ClassUse {
  isSubclass: boolean;
  /** The members that it declares. */
  declared: Set<string>;
  /** The members that it uses, of `this` or of anything else, with `[Symbol.iterator]` where it hands `this` on. */
  used: Set<string>;
  /** The fields of `this` that it uses and does not declare. */
  inherited: string[];
}

export function classUseOf(code: Code, name: string): ClassUse {
  const [declared, used, fields] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let isSubclass = false;
  const note = (node: ts.Node): boolean => {
    const { parent } = node;
    isSubclass ||= ts.isHeritageClause(node) && node.token === ts.SyntaxKind.ExtendsKeyword;
    if ((ts.isClassElement(node) || ts.isParameterPropertyDeclaration(node, parent)) && node.name)
      declared.add(node.name.getText());
    if (ts.isPropertyAccessExpression(node)) used.add(node.name.text);
    if (node.kind !== ts.SyntaxKind.ThisKeyword) return true;
    if (!ts.isPropertyAccessExpression(parent)) used.add("[Symbol.iterator]");
    else if (!ts.isCallExpression(parent.parent) || parent.parent.expression !== parent) fields.add(parent.name.text);
    return true;
  };
  for (const { file, start, end } of code.extent[name] ?? []) {
    const source = code.files.find((one) => one.name === file)?.text.slice(start, end) ?? "";
    if (/\bclass\b/.test(source)) walk(parse(source), note);
  }
  return { isSubclass, declared, used, inherited: [...fields].filter((field) => !declared.has(field)) };
}
