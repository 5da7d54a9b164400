import { type CallExpression, type NewExpression, Node, SyntaxKind } from "ts-morph";

const PRINTER = /^(console\.\w+|process\.std(out|err)\.write)$/;
const KEEPS_THE_TEXT = /^(join|concat|repeat|pad(Start|End)|trim(Start|End)?|to(Upper|Lower)Case)$/;
const JOINS_TEXT = /^(\+|\?\?|\|\|)$/;
const WRAPPERS = new Set([
  SyntaxKind.ParenthesizedExpression,
  SyntaxKind.AsExpression,
  SyntaxKind.SatisfiesExpression,
  SyntaxKind.NonNullExpression,
  SyntaxKind.AwaitExpression,
  SyntaxKind.TemplateSpan,
  SyntaxKind.TemplateExpression,
  SyntaxKind.ArrayLiteralExpression,
  SyntaxKind.SpreadElement,
]);

/** The expressions that a value goes on to be part of. Nothing means that it may be returned, compared or kept. */
type Onward = Node[] | "printed" | undefined;

function isWrittenTo(use: Node): boolean {
  const parent = use.getParent();
  if (Node.isPropertyAccessExpression(parent)) return parent.getExpression() === use && parent.getName() === "push";
  return (
    Node.isBinaryExpression(parent) && parent.getLeft() === use && /^\+?=$/.test(parent.getOperatorToken().getText())
  );
}

function declarationOf(expression: Node): Node | undefined {
  const symbol = expression.getSymbol();
  return (symbol?.getAliasedSymbol() ?? symbol)?.getValueDeclaration();
}

function readsOf(declaration: Node | undefined): Node[] | undefined {
  if (!Node.isReferenceFindable(declaration) || !Node.hasName(declaration)) return undefined;
  return declaration
    .findReferencesAsNodes()
    .filter((use) => !use.getFirstAncestorByKind(SyntaxKind.ImportDeclaration))
    .map((use) => {
      const parent = use.getParent();
      return Node.isPropertyAccessExpression(parent) && parent.getNameNode() === use ? parent : use;
    })
    .filter((use) => !isWrittenTo(use));
}

function isError(call: CallExpression | NewExpression): boolean {
  const callee = call.getExpression();
  const made = Node.isSuperExpression(callee) ? call.getFirstAncestor(Node.isClassLikeDeclarationBase) : call;
  return !!made?.getType().getProperty("stack");
}

function throughCall(call: CallExpression | NewExpression, value: Node): Onward {
  const callee = call.getExpression();
  if (PRINTER.test(callee.getText().replace(/\s/g, ""))) return "printed";
  const position = call.getArguments().indexOf(value);
  const signature = call.getProject().getTypeChecker().getResolvedSignature(call);
  const parameters = signature?.getParameters() ?? [];
  const parameter = parameters[Math.min(position, parameters.length - 1)]?.getValueDeclaration();
  if (parameter && !parameter.getSourceFile().isDeclarationFile()) return readsOf(parameter);
  // An error's message is for people too, whoever catches it.
  if (isError(call)) return position === 0 ? "printed" : undefined;
  if (!Node.isPropertyAccessExpression(callee)) return undefined;
  if (callee.getName() === "push") {
    // A list that was passed in is the caller's to look at.
    const list = declarationOf(callee.getExpression());
    return Node.isVariableDeclaration(list) ? readsOf(list) : undefined;
  }
  return KEEPS_THE_TEXT.test(callee.getName()) ? [call] : undefined;
}

/** What a graded function or a public method returns is its answer, even if it is printed as well. */
function throughReturn(from: Node, graded: readonly string[]): Onward {
  const inside = from.getFirstAncestor(
    (node) => Node.isFunctionLikeDeclaration(node) || Node.isFunctionExpression(node),
  );
  const parent = inside?.getParent();
  if (Node.isCallExpression(parent) && parent.getExpression().getText().endsWith(".map")) return [parent];
  const named = Node.isVariableDeclaration(parent) ? parent : inside;
  if (!named || !Node.hasName(named) || graded.includes(named.getName())) return undefined;
  const isPrivate = named.getName().startsWith("#") || (Node.isScoped(named) && named.getScope() === "private");
  if (Node.isClassDeclaration(parent) && !isPrivate) return undefined;
  const uses = readsOf(named);
  const calls = uses
    ?.map((use) => use.getParent())
    .filter((call, at) => Node.isCallExpression(call) && call.getExpression() === uses[at]);
  return calls?.length === uses?.length ? (calls as Node[] | undefined) : undefined;
}

function onwardFrom(value: Node, graded: readonly string[]): Onward {
  const parent = value.getParentOrThrow();
  if (WRAPPERS.has(parent.getKind())) return [parent];
  if (Node.isConditionalExpression(parent)) return parent.getCondition() === value ? undefined : [parent];
  if (Node.isCallExpression(parent) || Node.isNewExpression(parent)) return throughCall(parent, value);
  if (Node.isElementAccessExpression(parent)) return parent.getExpression() === value ? [parent] : undefined;
  if (Node.isPropertyAccessExpression(parent))
    return KEEPS_THE_TEXT.test(parent.getName()) ? [parent.getParentOrThrow()] : undefined;
  if (Node.isReturnStatement(parent) || Node.isArrowFunction(parent)) return throughReturn(value, graded);
  if (Node.isVariableDeclaration(parent) || Node.isParameterDeclaration(parent)) return readsOf(parent);
  if (Node.isForOfStatement(parent)) return readsOf(parent.getFirstDescendantByKind(SyntaxKind.VariableDeclaration));
  if (Node.isPropertyAssignment(parent)) {
    // An object that is handed on may be looked at by anyone. A table of messages at the top level is not.
    const table = parent.getFirstAncestorByKind(SyntaxKind.VariableStatement);
    return parent.getInitializer() === value && Node.isSourceFile(table?.getParent()) ? readsOf(parent) : undefined;
  }
  if (!Node.isBinaryExpression(parent)) return undefined;
  const operator = parent.getOperatorToken().getText();
  if (JOINS_TEXT.test(operator)) return [parent];
  return /^\+?=$/.test(operator) && Node.isIdentifier(parent.getLeft())
    ? readsOf(declarationOf(parent.getLeft()))
    : undefined;
}

/** Whether a piece of text ends up printed, or as an error's message, and nowhere else. */
export function isOnlyPrinted(text: Node, graded: readonly string[]): boolean {
  const reached = new Set([text]);
  let isPrinted = false;
  for (const value of reached) {
    const onward = onwardFrom(value, graded);
    if (!onward) return false;
    if (onward === "printed") isPrinted = true;
    else for (const next of onward) reached.add(next);
  }
  return isPrinted;
}
