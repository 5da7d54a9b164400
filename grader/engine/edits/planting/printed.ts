import { ts } from "../../read/compiler.js";
import { withoutAliases } from "../../read/declarations.js";
import { isCalled, routineOf } from "../../read/shapes.js";
import { allIn, isWrapper } from "../../read/syntax.js";
import { isName, operatorOf } from "../edit.js";
import { referencesTo } from "./references.js";
import type { Solution } from "./solution.js";

const PRINTER = /^(console\.\w+|process\.std(out|err)\.write)$/;
const KEEPS_THE_TEXT = /^(join|concat|repeat|pad(Start|End)|trim(Start|End)?|to(Upper|Lower)Case)$/;
const JOINS_TEXT = /^(\+|\?\?|\|\|)$/;
const STORES_TEXT = /^\+?=$/;
const HOLDERS = [
  isWrapper,
  ts.isAwaitExpression,
  ts.isTemplateSpan,
  ts.isTemplateExpression,
  ts.isArrayLiteralExpression,
  ts.isSpreadElement,
];

/** The expressions that a value goes on to be part of. Nothing means that it may be returned, compared or kept. */
type Onward = ts.Node[] | "printed" | undefined;

function isWrittenTo(use: ts.Node): boolean {
  const { parent } = use;
  if (ts.isPropertyAccessExpression(parent)) return parent.expression === use && parent.name.text === "push";
  return ts.isBinaryExpression(parent) && parent.left === use && STORES_TEXT.test(operatorOf(parent));
}

function declarationOf(expression: ts.Node, { checker }: Solution): ts.Declaration | undefined {
  const symbol = checker.getSymbolAtLocation(expression);
  return symbol && withoutAliases(checker, symbol).valueDeclaration;
}

function readsOf(declaration: ts.NamedDeclaration | undefined, solution: Solution): ts.Node[] | undefined {
  const uses = declaration?.name && referencesTo(declaration.name, solution);
  if (!uses?.every((use) => ts.isMemberName(use) || ts.isStringLiteralLike(use))) return undefined;
  return uses
    .filter((use) => !ts.findAncestor(use, ts.isImportDeclaration))
    .map((use) => (ts.isPropertyAccessExpression(use.parent) && isName(use) ? use.parent : use))
    .filter((use) => !isWrittenTo(use));
}

function throughCall(call: ts.CallExpression | ts.NewExpression, value: ts.Node, solution: Solution): Onward {
  const { checker } = solution;
  const callee = call.expression;
  if (PRINTER.test(callee.getText().replace(/\s/g, ""))) return "printed";
  const position = call.arguments?.indexOf(value as ts.Expression) ?? -1;
  const parameters = checker.getResolvedSignature(call)?.parameters ?? [];
  const parameter = parameters[Math.min(position, parameters.length - 1)]?.valueDeclaration;
  if (parameter && !parameter.getSourceFile().isDeclarationFile) return readsOf(parameter, solution);
  // An error's message is for people too, whoever catches it.
  const made = callee.kind === ts.SyntaxKind.SuperKeyword ? ts.findAncestor(call, ts.isClassLike) : call;
  if (made && checker.getTypeAtLocation(made).getProperty("stack")) return position === 0 ? "printed" : undefined;
  if (!ts.isPropertyAccessExpression(callee)) return undefined;
  if (callee.name.text !== "push") return KEEPS_THE_TEXT.test(callee.name.text) ? [call] : undefined;
  // A list that was passed in is the caller's to look at.
  const list = declarationOf(callee.expression, solution);
  return list && ts.isVariableDeclaration(list) ? readsOf(list, solution) : undefined;
}

/** What a graded function or a public method returns is its answer, even if it is printed as well. */
function throughReturn(from: ts.Node, solution: Solution): Onward {
  const inside = routineOf(from);
  if (!inside) return undefined;
  const { parent } = inside;
  if (ts.isCallExpression(parent) && parent.expression.getText().endsWith(".map")) return [parent];
  const named = ts.isVariableDeclaration(parent) ? parent : inside;
  if (!named.name || solution.graded.includes(named.name.getText())) return undefined;
  const isPrivate = ts.isPrivateIdentifier(named.name) || ts.getCombinedModifierFlags(named) & ts.ModifierFlags.Private;
  if (ts.isClassDeclaration(parent) && !isPrivate) return undefined;
  const uses = readsOf(named, solution);
  return uses?.every(isCalled) ? uses.map((use) => use.parent) : undefined;
}

function onwardFrom(value: ts.Node, solution: Solution): Onward {
  const { parent } = value;
  if (HOLDERS.some((holds) => holds(parent)) || JOINS_TEXT.test(operatorOf(parent))) return [parent];
  if (ts.isConditionalExpression(parent)) return parent.condition === value ? undefined : [parent];
  if (ts.isCallOrNewExpression(parent)) return throughCall(parent, value, solution);
  if (ts.isElementAccessExpression(parent)) return parent.expression === value ? [parent] : undefined;
  if (ts.isPropertyAccessExpression(parent)) return KEEPS_THE_TEXT.test(parent.name.text) ? [parent.parent] : undefined;
  if (ts.isReturnStatement(parent) || ts.isArrowFunction(parent)) return throughReturn(value, solution);
  if (ts.isVariableDeclaration(parent) || ts.isParameter(parent)) return readsOf(parent, solution);
  if (ts.isForOfStatement(parent)) return readsOf(allIn(parent, ts.isVariableDeclaration)[0], solution);
  if (ts.isPropertyAssignment(parent)) {
    // An object that is handed on may be looked at by anyone. A table of messages at the top level is not.
    const table = ts.findAncestor(parent, ts.isVariableStatement);
    const isInTable = parent.initializer === value && table && ts.isSourceFile(table.parent);
    return isInTable ? readsOf(parent, solution) : undefined;
  }
  return ts.isBinaryExpression(parent) && STORES_TEXT.test(operatorOf(parent)) && ts.isIdentifier(parent.left)
    ? readsOf(declarationOf(parent.left, solution), solution)
    : undefined;
}

/** Whether a piece of text ends up printed, or as an error's message, and nowhere else. */
export function isOnlyPrinted(text: ts.Node, solution: Solution): boolean {
  const reached = new Set([text]);
  let isPrinted = false;
  for (const value of reached) {
    const onward = onwardFrom(value, solution);
    if (!onward) return false;
    if (onward === "printed") isPrinted = true;
    else for (const next of onward) reached.add(next);
  }
  return isPrinted;
}
