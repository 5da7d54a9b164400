/** An assignment's language follows from the ending of its solution's file. */

export type Language = "TypeScript" | "JavaScript";

/** What a file of code can end in. Where a name is there with several, the first counts. */
export const ENDINGS: string[] = [".ts", ".js", ".mjs", ".cjs"];

const ENDING = /\.[cm]?[jt]s$/;

/** Empty for a name that is not that of code. */
export function endingOf(path: string): string {
  return ENDING.exec(path)?.[0] ?? "";
}

export function withoutEnding(path: string): string {
  return path.replace(ENDING, "");
}

export function isJavaScript(path: string): boolean {
  return /\.[cm]?js$/i.test(path);
}

export function languageOf(path: string): Language {
  return isJavaScript(path) ? "JavaScript" : "TypeScript";
}

/** A sentence of ours that names TypeScript, for the reader of this file. */
export function inLanguageOf(path: string, sentence: string): string {
  return sentence.replaceAll("TypeScript", languageOf(path));
}

/** How an import beside it names a file. That of a TypeScript file ends in `.js`. */
export function specifierFor(path: string): string {
  return `./${path.replace(/\.ts$/, ".js")}`;
}
