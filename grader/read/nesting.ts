import { UserError } from "../support/user-error.js";
import { ts } from "./compiler.js";
import { bareCode, parse } from "./syntax.js";

export const MAX_BRACKET_DEPTH = 100;
export const MAX_TREE_DEPTH = 500;

function bracketDepth(text: string): number {
  let depth = 0;
  let deepest = 0;
  for (const [bracket] of bareCode(text).matchAll(/[([{}\])]/g)) {
    depth = Math.max(0, depth + ("([{".includes(bracket) ? 1 : -1));
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function isDeeperThan(node: ts.Node, room: number): boolean {
  return room === 0 || !!ts.forEachChild(node, (child) => isDeeperThan(child, room - 1));
}

/** Parses text, unless it is nested so deeply that the compiler could run out of stack or time on it. */
export function parseWithinLimits(name: string, text: string): ts.SourceFile {
  try {
    const file = bracketDepth(text) <= MAX_BRACKET_DEPTH ? parse(text) : undefined;
    if (file && !isDeeperThan(file, MAX_TREE_DEPTH)) return file;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new UserError(
    `${name} is nested too deeply: brackets may be ${MAX_BRACKET_DEPTH} deep, and code ${MAX_TREE_DEPTH} levels in all.`,
  );
}
