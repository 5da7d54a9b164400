import { isJavaScript } from "../../model/language.js";
import { UserError } from "../../support/user-error.js";
import { ts } from "./compiler.js";
import { parse } from "./syntax.js";
import { bareCode } from "./tokens.js";
import { STUDENT_FOLDER } from "./workspace.js";

export const MAX_BRACKET_DEPTH = 100;
const MAX_TREE_DEPTH = 500;
const MAX_TOP_LEVEL_STATEMENTS = 1000;

const MODIFIER = /\b(?:export|default|async|declare|abstract|static|public|private|protected|readonly|accessor)\b/g;
/** The parser looks ahead to the end of a run of modifiers from each word in it, so that is as slow as deep nesting. */
const MAX_MODIFIERS = 19;
const RUN_OF_MODIFIERS = new RegExp(`(?:${MODIFIER.source}\\s+){${MAX_MODIFIERS + 1}}`);
/** An opening bracket, unless it is closed again before any other bracket, string or comment can begin. */
const MAY_STAY_OPEN = /[([{](?![^()[\]{}"'`/\n]*[)\]}])/g;

function isTooMuchToParse(text: string): boolean {
  // Most files have too few of either to be worth scanning.
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (count(MAY_STAY_OPEN) < MAX_BRACKET_DEPTH && count(MODIFIER) <= MAX_MODIFIERS) return false;
  const code = bareCode(text);
  let depth = 0;
  for (const [bracket] of code.matchAll(/[([{}\])]/g)) {
    depth = Math.max(0, depth + ("([{".includes(bracket) ? 1 : -1));
    if (depth > MAX_BRACKET_DEPTH) return true;
  }
  return RUN_OF_MODIFIERS.test(code);
}

function isDeeperThan(node: ts.Node, levels: number): boolean {
  return levels === 0 || !!ts.forEachChild(node, (child) => isDeeperThan(child, levels - 1));
}

/** Each of them may have to be tried, and left out, when the code is loaded. */
export function requireFewStatements(name: string, statements: number): void {
  if (statements <= MAX_TOP_LEVEL_STATEMENTS) return;
  throw new UserError(`${name} has too many statements outside functions: there may be ${MAX_TOP_LEVEL_STATEMENTS}.`);
}

/** Parses text, unless it is nested so deeply that the compiler could run out of stack or time on it. */
export function parseWithinLimits(name: string, text: string): ts.SourceFile {
  // Under its own path the tree can be used again, but an ending such as `.d.ts` would change how it is parsed.
  const path = /^[^.]+\.ts$/.test(name) || isJavaScript(name) ? STUDENT_FOLDER + name : undefined;
  try {
    const file = isTooMuchToParse(text) ? undefined : parse(text, path);
    if (file && !isDeeperThan(file, MAX_TREE_DEPTH)) return file;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new UserError(
    `${name} is nested too deeply: brackets may be ${MAX_BRACKET_DEPTH} deep, and code ${MAX_TREE_DEPTH} levels in all.`,
  );
}
