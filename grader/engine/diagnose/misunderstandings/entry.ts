import type { Change } from "../../../model/change.js";
import { spanOf } from "../../read/changes.js";
import { textOfFile } from "../../read/code.js";
import { ts } from "../../read/compiler.js";
import type { Detector, Reading } from "../suspect.js";

/** What an entry of the catalogue says about one place. */
export interface Match {
  at: ts.Node;
  idea: string;
  question: string;
  /** Ways to fix it, the likeliest first. One that does not apply here may be left in as `false` or `undefined`. */
  fixes: (Change | Change[] | false | undefined)[];
  /** Left out where right code can look the same. */
  is?: "slip" | "certain" | false;
  /** It throws when it is run, which a `catch` would hide. */
  crashes?: boolean;
}

function isCaught(node: ts.Node): boolean {
  const holder = ts.findAncestor(node, (one) => {
    const { parent } = one;
    return ts.isFunctionLike(one) || (!!parent && ts.isTryStatement(parent) && parent.tryBlock === one);
  });
  return !!holder && ts.isBlock(holder) && !!(holder.parent as ts.TryStatement).catchClause;
}

/** Of changes that lie one inside another, the outer is kept. The inner is found again once that is made. */
function withoutOverlaps(changes: Change[]): Change[] {
  const reached = new Map<string, number>();
  return changes
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .filter(({ file, start, end }) => start >= (reached.get(file) ?? 0) && reached.set(file, end));
}

function keepsLines({ file, start, end, text }: Change, { code }: Reading): boolean {
  const old = textOfFile(code, file).slice(start, end);
  return old.split("\n").length === text.split("\n").length;
}

/** One misunderstanding: `look` is shown each node that passes `isKind`. */
export function entry<Kind extends ts.Node>(
  id: string,
  title: string,
  isKind: (node: ts.Node) => node is Kind,
  look: (node: Kind, reading: Reading) => Match | false | undefined,
): Detector {
  return (node, reading) => {
    const seen = isKind(node) && look(node, reading);
    if (!seen) return undefined;
    const { at, idea, question, is, crashes } = seen;
    const fixes = seen.fixes
      .map((fix) => withoutOverlaps(fix ? [fix].flat() : []))
      .filter((fix) => fix.length > 0 && fix.every((change) => keepsLines(change, reading)));
    if (fixes.length === 0) return undefined;
    const hidden =
      crashes && isCaught(at) ? " This line crashes, but it is inside a try, so your catch hides that." : "";
    return {
      id,
      title,
      span: spanOf(at),
      idea: idea + hidden,
      question,
      fixes,
      isCertain: !!is,
      isSlip: is === "slip",
    };
  };
}
