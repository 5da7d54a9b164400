import { Node, type SourceFile } from "ts-morph";
import { type Change, type Identity, keyOf, withChanges } from "../../model/change.js";
import { remembered } from "../../support/remembered.js";
import { fileNameOf } from "../read/project.js";

/** The solution with one small thing changed. */
export interface Variant {
  changes: Change[];
  identity: Identity;
  /** Of a fault: its sort, in words that quote no code. */
  slip?: string;
}

/** What a reworded message `becomes`. */
export const OTHER_WORDS = "other words";

/** The file with blanks for its comments, so that every position stays the same. */
const codeOf = remembered((file: SourceFile): string => {
  const isComment = (node: Node): boolean =>
    Node.isCommentNode(node) || Node.isJSDoc(node) || !!node.getFirstAncestor(Node.isJSDoc);
  const tokens = file.getDescendants().filter((node) => node.getChildCount() === 0 && !isComment(node));
  return tokens.reduce(
    (code, token) => (token.getWidth() > 0 ? code.padEnd(token.getStart()) + token.getText() : code),
    "",
  );
});

/** The node's source without comments. */
export function plainText(node: Node): string {
  return codeOf(node.getSourceFile()).slice(node.getStart(), node.getEnd());
}

function isSimpleStatement(node: Node): boolean {
  return Node.isExpressionStatement(node) || Node.isReturnStatement(node) || Node.isThrowStatement(node);
}

/** The smallest piece that can be read by itself: a simple statement, a declaration, or a part of a loop's head. */
function contextOf(node: Node): Node {
  const parent = node.getParentOrThrow();
  if (isSimpleStatement(node) || Node.isVariableDeclaration(node) || Node.isPropertyDeclaration(node)) return node;
  const endsHere =
    Node.isStatement(parent) ||
    Node.isCaseClause(parent) ||
    Node.isDefaultClause(parent) ||
    Node.isMethodDeclaration(parent) ||
    Node.isConstructorDeclaration(parent) ||
    Node.isSourceFile(parent);
  return endsHere && !isSimpleStatement(parent) ? node : contextOf(parent);
}

function ownerOf(node: Node): string {
  const [, top, member] = [node, ...node.getAncestors()].reverse();
  const declared = Node.isVariableStatement(top) ? top.getDeclarations()[0] : top;
  if (!Node.hasName(declared)) return fileNameOf(node);
  if (!Node.isClassDeclaration(top) || !member) return declared.getName();
  return `${declared.getName()}.${Node.hasName(member) ? member.getName() : "constructor"}`;
}

export function replacing(node: Node, text: string): Change {
  return { file: fileNameOf(node), start: node.getStart(), end: node.getEnd(), text };
}

export function variantAt(node: Node, changes: Change[], becomes?: string): Variant {
  const context = becomes === undefined ? contextOf(node) : node;
  const [file, code] = [changes[0].file, codeOf(node.getSourceFile())];
  const changed = withChanges({ main: file, files: { [file]: code } }, changes).files[file];
  const upTo = (text: string, end: number): string => text.slice(context.getStart(), end).replace(/\s+/g, " ").trim();
  const end = context.getEnd();
  return {
    changes,
    identity: {
      in: ownerOf(node),
      code: upTo(code, end),
      becomes: becomes ?? upTo(changed, end + changed.length - code.length),
    },
  };
}

export function withOccurrences(variants: readonly Variant[]): Variant[] {
  const seen = new Map<string, number>();
  return variants.map((variant) => {
    const { identity } = variant;
    const occurrence = (seen.get(keyOf(identity)) ?? 0) + 1;
    seen.set(keyOf(identity), occurrence);
    return { ...variant, identity: occurrence === 1 ? identity : { ...identity, occurrence } };
  });
}
