import type { Change } from "../../../model/change.js";
import { groupBy } from "../../../support/group-by.js";
import type { Candidate } from "../../edits/edit.js";
import { spanOf } from "../../read/changes.js";
import type { Code } from "../../read/code.js";
import { ts } from "../../read/compiler.js";
import { applyEdits } from "../../read/emit.js";

/** Writes many edits into one program. Each gets an edited copy of its block, which runs when the edit's number is chosen. */

export interface Version {
  number: number;
  block: ts.Block;
  changes: Change[];
}

function holds(block: ts.Block, { start, end }: Pick<Change, "start" | "end">): boolean {
  return block.getStart() < start && end < block.end;
}

/** The smallest block around an edit, unless a copy of it might not behave as the edited block would. */
export function blockOf({ marked, changes }: Candidate, { files }: Code): ts.Block | undefined {
  const block = ts.findAncestor(
    marked,
    (node): node is ts.Block => ts.isBlock(node) && changes.every((change) => holds(node, change)),
  );
  // What the compiler adds to a constructor would be in one copy only, and a new `var` would be in all.
  if (!block || ts.findAncestor(block, ts.isConstructorDeclaration)) return undefined;
  if (changes.some(({ text }) => /\bvar\b/.test(text))) return undefined;
  const { edits = [] } = files.find(({ name }) => name === spanOf(block).file) ?? {};
  return edits.some((edit) => !edit.isForApproach && holds(block, edit)) ? undefined : block;
}

function copyOf({ block, changes }: Version, made: Change[]): string {
  const { file, start } = spanOf(block);
  const within = [...made, ...changes].filter((change) => change.file === file && holds(block, change));
  return applyEdits(block.getSourceFile().text.slice(0, block.end), within).slice(start + 1, -1);
}

/** The changes that put all these versions into the code, along with those that were `made` before. */
export function withVersions(versions: Version[], made: Change[], hooks: string): Change[] {
  const chosen = `${hooks}chosen`;
  const [openings, closings]: Change[][] = [[], []];
  for (const [block, own] of groupBy(versions, ({ block }) => block)) {
    const { file, start, end } = spanOf(block);
    const copies = own.map((one) => `if(${chosen}===${one.number}){${copyOf(one, made)}}else `);
    const text = `const ${chosen}=${hooks}.version();${copies.join("")}{`;
    openings.push({ file, start: start + 1, end: start + 1, text });
    closings.push({ file, start: end - 1, end: end - 1, text: "}" });
  }
  return [...openings, ...made, ...closings];
}
