import { UserError } from "../../support/user-error.js";
import { ts } from "./compiler.js";
import { bareCode, parse } from "./syntax.js";
import { STUDENT_FOLDER } from "./workspace.js";

export const MAX_BRACKET_DEPTH = 100;
const MAX_TREE_DEPTH = 500;
const MAX_TOP_LEVEL_STATEMENTS = 1000;

/** The parser looks ahead to the end of such a run from each word in it, so it is as slow as deep nesting. */
const RUN_OF_MODIFIERS =
  /(?:\b(?:export|default|async|declare|abstract|static|public|private|protected|readonly|accessor)\s+){20}/;

function bracketDepth(code: string): number {
  let depth = 0;
  let deepest = 0;
  for (const [bracket] of code.matchAll(/[([{}\])]/g)) {
    depth = Math.max(0, depth + ("([{".includes(bracket) ? 1 : -1));
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function isDeeperThan(node: ts.Node, room: number): boolean {
  return room === 0 || !!ts.forEachChild(node, (child) => isDeeperThan(child, room - 1));
}

/** Each of them may have to be tried, and left out, when the code is loaded. */
export function requireFewStatements(name: string, statements: number): void {
  if (statements <= MAX_TOP_LEVEL_STATEMENTS) return;
  throw new UserError(`${name} has too many statements outside functions: there may be ${MAX_TOP_LEVEL_STATEMENTS}.`);
}

/** Parses text, unless it is nested so deeply that the compiler could run out of stack or time on it. */
export function parseWithinLimits(name: string, text: string): ts.SourceFile {
  // Under its own path the tree can be used again, but any other ending than `.ts` would change how it is parsed.
  const path = /^[^.]+\.ts$/.test(name) ? STUDENT_FOLDER + name : undefined;
  try {
    const code = bareCode(text);
    const file =
      bracketDepth(code) <= MAX_BRACKET_DEPTH && !RUN_OF_MODIFIERS.test(code) ? parse(text, path) : undefined;
    if (file && !isDeeperThan(file, MAX_TREE_DEPTH)) return file;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new UserError(
    `${name} is nested too deeply: brackets may be ${MAX_BRACKET_DEPTH} deep, and code ${MAX_TREE_DEPTH} levels in all.`,
  );
}
