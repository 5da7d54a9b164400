import type { Change } from "../../../model/change.js";
import type { Submission } from "../../../model/submission.js";
import { blanked } from "../../../support/text.js";
import type { Code, CodeFile } from "../../read/code.js";
import { CAUSES } from "../../read/recovery/cause.js";
import type { Suspect } from "../suspect.js";
import { RepairSearch } from "./search.js";

const MOST_CHARACTERS_PARSED = 1_000_000;
const LONGEST_STRETCH = 10_000;
const LONGEST_LINE = 400;
const MOST_FIXES = 4;
/** A repair that is less likely than the best by this much is not offered: the checks must not choose what was meant. */
const CLOSE_ENOUGH = 1.1;
const DECLARATION = /^(\s*export|function|class|const|async|def|public static)\s/;

/** The file's lines, without the notes and the like that were left out at no cost. */
function linesOf(source: string, { text, cuts }: CodeFile): string[] {
  const read = text.split("\n");
  return source.split("\n").map((line, at) => {
    const cut = cuts.find(({ firstLine, lastLine }) => firstLine <= at + 1 && at + 1 <= lastLine);
    const isLeftOut = cut ? cut.message === CAUSES.note && /^\S[^={]*$/.test(line) : !read[at]?.trim();
    return isLeftOut ? blanked(line) : line;
  });
}

function changeBetween(before: string, after: string, file: string, offset: number): Change {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return {
    file,
    start: offset + head,
    end: offset + before.length - tail,
    text: after.slice(head, after.length - tail),
  };
}

/**
 * For each stretch of `code` that does not compile, the slip that is likeliest. A stretch reaches from one function or
 * class to the next, so it includes what a } too many has left outside. Positions are those of the submission.
 */
export function syntaxSuspectsIn(submission: Submission, code: Code): Suspect[] {
  if (code.isJava) return [];
  const search = new RepairSearch(MOST_CHARACTERS_PARSED, new Set(code.names()));
  return code.files.flatMap((read) => {
    const file = read.name;
    const lines = linesOf(submission.files[file], read);
    const declarations = code.statements.filter(
      (one) => one.file === file && one.declaresFunction && DECLARATION.test(lines[one.line - 1]),
    );
    const firstLines = [...new Set([1, ...declarations.map(({ line }) => line)])];
    return firstLines.flatMap((firstLine, at): Suspect[] => {
      const own = lines.slice(firstLine - 1, (firstLines[at + 1] ?? lines.length + 1) - 1);
      const text = own.join("\n");
      if (text.length > LONGEST_STRETCH || own.some(({ length }) => length > LONGEST_LINE)) return [];
      const ranked = search.repairsOf(text, firstLine);
      const best = ranked.filter(({ total }) => total <= ranked[0].total + CLOSE_ENOUGH).slice(0, MOST_FIXES);
      if (best.length === 0) return [];
      const offset = lines.slice(0, firstLine - 1).reduce((sum, line) => sum + line.length + 1, 0);
      const perFix = best.map(({ wording, caret }) => ({
        ...wording,
        span: { file, start: offset + caret.start, end: offset + caret.end },
      }));
      const fixes = best.map((repair) => [changeBetween(text, repair.text, file, offset)]);
      return [{ ...perFix[0], fixes, perFix, isSlip: true }];
    });
  });
}
