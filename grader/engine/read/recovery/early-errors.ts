import { ts } from "../compiler.js";
import { declaredNames, isLoop, type ParseError, walk } from "../syntax.js";

/** The parser lets these mistakes through, but the engine refuses the whole class for one of them. */

function redeclarationIn(block: ts.Block): ts.Node | undefined {
  const parameters = ts.isFunctionLike(block.parent) ? block.parent.parameters : [];
  const taken = new Set(parameters.map(({ name }) => name.getText()));
  return block.statements.find((statement) => {
    const isLexical = ts.isVariableStatement(statement) && statement.declarationList.flags & ts.NodeFlags.BlockScoped;
    return isLexical && declaredNames(statement).some((name) => taken.has(name) || !taken.add(name));
  });
}

function isMisplacedJump(node: ts.BreakOrContinueStatement): boolean {
  const ends = (outer: ts.Node): boolean => isLoop(outer) || (ts.isSwitchStatement(outer) && ts.isBreakStatement(node));
  return !node.label && !ts.findAncestor(node, (outer) => (ts.isFunctionLike(outer) ? "quit" : ends(outer)));
}

function complaintAbout(node: ts.Node): string | undefined {
  const owner = (): ts.FunctionLikeDeclaration | undefined => ts.findAncestor(node, ts.isFunctionLike) as never;
  if (ts.isYieldExpression(node) && !owner()?.asteriskToken) return "yield is outside a generator";
  if (ts.isAwaitExpression(node) && !owner()?.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.AsyncKeyword))
    return "await is outside an async function";
  if (ts.isBreakOrContinueStatement(node) && isMisplacedJump(node))
    return `${ts.isBreakStatement(node) ? "break" : "continue"} must be inside a loop`;
  const list = ts.isVariableStatement(node) ? node.declarationList : undefined;
  const isBare = list && list.flags & ts.NodeFlags.Const && list.declarations.some(({ initializer }) => !initializer);
  return isBare ? "missing initializer for const variable" : undefined;
}

/** The first such mistake in a node. */
export function earlyErrorIn(root: ts.Node): ParseError | undefined {
  let found: ParseError | undefined;
  walk(root, (node) => {
    const twice = ts.isBlock(node) ? redeclarationIn(node) : undefined;
    const message = twice ? "redeclaration of a name" : complaintAbout(node);
    if (message) found ??= { message, position: (twice ?? node).getStart() };
    return !found;
  });
  return found;
}
