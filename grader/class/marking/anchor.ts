import type { Location } from "../../model/result.js";
import type { Submission } from "../../model/submission.js";
import type { Anchor } from "./action.js";

/** Indentation is left out: to indent a line anew does not change it. */
function linesOf(source: string): string[] {
  return source
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => line.trim());
}

function neighbours(lines: string[], at: number): [string, string] {
  return [lines.slice(0, at).findLast(Boolean) ?? "", lines.slice(at + 1).find(Boolean) ?? ""];
}

/** What it takes to find this line again in a later attempt. Nothing if there is no such line. */
export function anchorAt({ files }: Submission, { file, line }: Location): Anchor | undefined {
  const lines = Object.hasOwn(files, file) ? linesOf(files[file]) : [];
  const code = lines[line - 1];
  if (code === undefined) return undefined;
  const isUnique = lines.indexOf(code) === lines.lastIndexOf(code);
  return { file, line, code, between: isUnique ? undefined : neighbours(lines, line - 1) };
}

/** Where that line is now, if it is still there. A file that has gone may have been handed in under another name. */
export function follow({ file, line, code, between }: Anchor, { files }: Submission): Location | undefined {
  const places = (Object.hasOwn(files, file) ? [file] : Object.keys(files)).flatMap((name) => {
    const lines = linesOf(files[name]);
    const fits = (at: number): boolean =>
      !between || neighbours(lines, at).every((text, side) => text === between[side]);
    return lines.flatMap((text, at) => (text === code && fits(at) ? { file: name, line: at + 1 } : []));
  });
  return places.sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line))[0];
}
