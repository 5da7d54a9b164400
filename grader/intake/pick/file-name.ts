import type { AssignmentFiles } from "../../model/assignment.js";
import { isJavaScript } from "../../model/language.js";
import { bare, likelyMeaning } from "../../support/spelling.js";

export type Language = "typescript" | "text" | "javascript";

export interface SourceName {
  /** Without any extension: `game-1` for `game-1.ts.txt`. */
  stem: string;
  language: Language;
}

/** How near a file's name is to the one that was asked for. */
export const Likeness = { Unlike: 0, Similar: 1, Same: 2 } as const;
export type Likeness = (typeof Likeness)[keyof typeof Likeness];

/** What an LMS, a browser or a file manager adds to a name that is taken. */
const COPY_MARK = /(?:[ _+]?\(\d{1,3}\)|[- ]\d{1,3}|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?: -)? copy)$/i;
/** A copy mark can land between two extensions, as in `game.ts-1.txt`. */
const TYPESCRIPT = /\.(?:[cm]?ts|tsx)( ?\(\d{1,3}\)|-\d{1,3})?(?:\.(?:ts|txt))?$/i;
const JAVASCRIPT = /\.[cm]?js( ?\(\d{1,3}\)|-\d{1,3})?(?:\.(?:js|txt))?$/i;
const AUXILIARY = /\.(?:d|test|spec|config)$/i;

/** Nothing for a name that cannot be source code. */
export function anySourceName(name: string): SourceName | undefined {
  const trimmed = name.trim().normalize("NFC");
  const readAs = (language: Language, stem: string): SourceName | undefined =>
    stem.startsWith(".") ? undefined : { stem, language };
  if (TYPESCRIPT.test(trimmed)) return readAs("typescript", trimmed.replace(TYPESCRIPT, "$1"));
  if (JAVASCRIPT.test(trimmed)) return readAs("javascript", trimmed.replace(JAVASCRIPT, "$1"));
  const stem = trimmed.replace(/\.txt$/i, "");
  return stem !== trimmed || !stem.includes(".") ? readAs("text", stem) : undefined;
}

export function languageAskedBy({ mainFile }: AssignmentFiles): Language {
  return isJavaScript(mainFile) ? "javascript" : "typescript";
}

/** Whether it is JavaScript where TypeScript was asked for, or the other way round. One is often compiled from the other. */
export function isOtherLanguage({ language }: SourceName, assignment: AssignmentFiles): boolean {
  return language !== "text" && language !== languageAskedBy(assignment);
}

/** As declarations, tests and settings are named. So is `john.d.ts`, and only what it holds can tell. */
export function seemsAuxiliary({ stem }: SourceName): boolean {
  return AUXILIARY.test(stem);
}

/** Nothing for a name that is unlikely to be that of a student's program. */
export function sourceName(name: string): SourceName | undefined {
  const source = anySourceName(name);
  return source && !seemsAuxiliary(source) ? source : undefined;
}

function withFewerMarks(stem: string): string[] {
  const before = stem.replace(COPY_MARK, "");
  return before === stem || before === "" || stem.length > 255 ? [stem] : [stem, ...withFewerMarks(before)];
}

/**
 * The stem, then what it was before each renaming: `a (1)-2`, `a (1)`, `a`. An LMS may take the extension to start at the
 * first dot, so `a-1.util` was `a.util`.
 */
export function earlierStems(stem: string): string[] {
  const unmarked = stem.replace(/^[^.]+(?=\.)/, (start) => start.replace(COPY_MARK, "") || start);
  return [...new Set([stem, unmarked].flatMap(withFewerMarks))];
}

/** 2 for `a (2)`, and 0 for a name without a number. */
export function copyNumber(stem: string): number {
  return Number(/[(\- ](\d{1,3})\)?(?:$|\.)/.exec(stem)?.[1] ?? 0);
}

export function likeness(stem: string, wanted: string): Likeness {
  const stems = earlierStems(stem);
  if (stems.some((earlier) => bare(earlier) === bare(wanted))) return Likeness.Same;
  const isTypo = stems.some((earlier) => likelyMeaning(earlier, [wanted]) !== undefined);
  return isTypo || bare(stem).includes(bare(wanted)) ? Likeness.Similar : Likeness.Unlike;
}
