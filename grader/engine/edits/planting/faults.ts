import { withChanges } from "../../../model/change.js";
import { isJavaScript } from "../../../model/language.js";
import { ts } from "../../read/compiler.js";
import { CATALOGUE, editableIn } from "../catalogue.js";
import { isName } from "../edit.js";
import type { Solution } from "./solution.js";
import { type Variant, variantAt } from "./variant.js";

/** Of the faults at one place, the bluntest comes first. */
const MUTATIONS = CATALOGUE.filter(({ mutation }) => mutation).reverse();

/** The choice between "1 life" and "2 lives" is wording too. */
function choosesPlural(node: ts.Node, messages: readonly ts.Node[]): boolean {
  if (!ts.isConditionalExpression(node)) return false;
  const choosesWords = messages.includes(node.whenTrue) && messages.includes(node.whenFalse);
  return choosesWords && /[=>]\s*1\)?$/.test(node.condition.getText()) && /^.\p{L}*.$/u.test(node.whenTrue.getText());
}

/** What CommonJS has in place of `import` and `export`, and `"use strict"`. A fault in those is none in the task. */
function isModuleSyntax(node: ts.Node): boolean {
  if (!isJavaScript(node.getSourceFile().fileName)) return false;
  const isRequired = ts.isCallExpression(node.parent) && node.parent.expression.getText() === "require";
  const isStatement = ts.isExpressionStatement(node) || ts.isExpressionStatement(node.parent);
  return isRequired || (isStatement && /^(["']use strict|(module\.)?exports\b[\w$.]*\s*=)/.test(node.getText()));
}

/** A parameter has no type in JavaScript, so a method of it is taken for the built-in one of that name. */
function guessingMethods(checker: ts.TypeChecker): ts.TypeChecker {
  const builtIns = ["String", "Array"].map((name) =>
    checker.getDeclaredTypeOfSymbol(checker.resolveName(name, undefined, ts.SymbolFlags.Interface, false) as ts.Symbol),
  );
  const getSymbolAtLocation = (node: ts.Node): ts.Symbol | undefined =>
    checker.getSymbolAtLocation(node) ?? builtIns.flatMap((type) => type.getProperty(node.getText()) ?? [])[0];
  return { ...checker, getSymbolAtLocation };
}

/** Every small fault that can be planted, in the order of the source. The wording of `messages` is left alone. */
export function plantFaults({ files, submission, checker }: Solution, messages: readonly ts.Node[]): Variant[] {
  const faults: Variant[] = [];
  for (const source of files) {
    const types = isJavaScript(source.fileName) ? guessingMethods(checker) : checker;
    const tried = new Set([source.text]);
    const nodes = editableIn(source, (node) => ts.isExportDeclaration(node) || choosesPlural(node, messages));
    for (const node of nodes.filter((one) => !messages.includes(one) && !isName(one) && !isModuleSyntax(one)))
      for (const { at, mutation } of MUTATIONS)
        for (const { changes } of at(node, types, "planting")) {
          const [{ file, text }] = changes;
          const faulty = withChanges(submission, changes).files[file];
          if (!tried.has(faulty))
            faults.push({ ...variantAt(node, changes, text === ";" ? "nothing" : undefined), mutation });
          tried.add(faulty);
        }
  }
  return faults;
}
