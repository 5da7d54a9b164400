import { type Edit, splice } from "../../model/change.js";
import { ts } from "../read/compiler.js";

/** What is done to one node. None of it may hold a line end, so that every line keeps its number. */
export interface Rewrite {
  before?: string;
  after?: string;
  /** Takes the place of the node, or of all of it that comes before `upTo`. */
  instead?: string;
  upTo?: number;
}

/** Is asked about every node. Where several rules answer, the first in their list ends up outermost. */
export type Rule = (node: ts.Node) => Rewrite | undefined | false;

/** TypeScript takes these for spaces, and JavaScript does not. Pasting leaves them, unseen. */
const ODD_SPACE = /[\u200b\u0085]/g;

function isInLiteral(position: number, node: ts.Node): boolean {
  if (position < node.getStart() || node.end <= position) return false;
  const isLiteral = ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node);
  return isLiteral || !!ts.forEachChild(node, (child) => isInLiteral(position, child));
}

/**
 * The source of `root` with the rules applied. This is the one place where code is changed in order to run it. `changes`
 * are made along the way, and the rules pass over whatever those replace.
 */
export function instrument(root: ts.Node, rules: readonly Rule[], changes: readonly Edit[] = []): string {
  const tree = root.getSourceFile();
  const text = tree.text.replace(ODD_SPACE, (space, at: number) => (isInLiteral(at, tree) ? space : " "));
  const replacements = changes.filter(({ start, end }) => start < end);
  const edits = [...changes];
  const insert = (at: number, added: string): number => edits.push({ start: at, end: at, text: added });

  // Edits are listed in the order of the text, so those at one position nest as their nodes do.
  const visit = (node: ts.Node): void => {
    const replaced = replacements.find(({ start, end }) => node.end <= end && start <= node.getStart());
    if (replaced && replaced.end - replaced.start > node.getWidth()) return;
    const closings: string[] = [];
    let goneUpTo = replaced ? node.end : 0;
    for (const rule of rules) {
      const rewrite = rule(node);
      if (!rewrite) continue;
      const { before, after, instead, upTo = node.end } = rewrite;
      const start = node.getStart();
      if (before) insert(start, before);
      if (after) closings.unshift(after);
      if (instead === undefined || replaced) continue;
      edits.push({ start, end: upTo, text: instead + text.slice(start, upTo).replace(/[^\n]/g, "") });
      goneUpTo = upTo;
      break;
    }
    ts.forEachChild(node, (child) => void (child.end > goneUpTo && visit(child)));
    for (const closing of closings) insert(node.end, closing);
  };

  visit(root);
  return splice(text.slice(0, root.end), edits).slice(root === tree ? 0 : root.getStart());
}
