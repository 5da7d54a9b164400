import type { Edit } from "../../model/change.js";
import { ts } from "../read/compiler.js";
import { instrument, type Rule } from "./instrument.js";

/** One of many edits in the same program. It gets an edited copy of its block, which runs when its number is chosen. */
export interface Version {
  number: number;
  block: ts.Block;
  changes: Edit[];
}

function holds(block: ts.Block, { start, end }: Edit): boolean {
  return block.getStart() < start && end < block.end;
}

/** The smallest block around an edit at `node`, unless a copy of it might not behave as the edited block would. */
export function blockAround(node: ts.Node, changes: Edit[]): ts.Block | undefined {
  const block = ts.findAncestor(
    node,
    (one): one is ts.Block => ts.isBlock(one) && changes.every((change) => holds(one, change)),
  );
  // What the compiler adds to a constructor would be in one copy only, and a new `var` would be in all.
  const isSafe =
    !ts.findAncestor(block, ts.isConstructorDeclaration) && !changes.some(({ text }) => /\bvar\b/.test(text));
  return isSafe ? block : undefined;
}

/** Puts the copies beside their blocks. They get the file's other `rules` and `changes` too. Lines move, since copies have lines. */
export function withVersions(versions: Version[], rules: Rule[], changes: readonly Edit[], hooks: string): Rule {
  return (node) => {
    const own = ts.isBlock(node) ? versions.filter(({ block }) => block === node) : [];
    const copies = own.map(({ number, block, changes: edit }) => {
      const copy = instrument(block, rules, [...changes.filter((change) => holds(block, change)), ...edit]);
      return `if(${hooks}chosen===${number})${copy}else `;
    });
    return own.length > 0 && { before: `{const ${hooks}chosen=${hooks}.version();${copies.join("")}`, after: "}" };
  };
}
