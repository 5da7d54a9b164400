import type { Change } from "../../model/change.js";
import type { Location } from "../../model/result.js";
import type { Span } from "./code.js";
import type { ts } from "./compiler.js";
import { lineOf } from "./syntax.js";
import { STUDENT_FOLDER } from "./workspace.js";

/** Small changes to the student's source. None of them moves a line. */

export function spanOf(node: ts.Node): Span {
  return { file: node.getSourceFile().fileName.slice(STUDENT_FOLDER.length), start: node.getStart(), end: node.end };
}

export function replacing(node: ts.Node, text: string): Change {
  return between(node, node.getStart(), node.end, text);
}

export function before(node: ts.Node, text: string): Change {
  const { file, start } = spanOf(node);
  return { file, start, end: start, text };
}

export function after(node: ts.Node, text: string): Change {
  const { file, end } = spanOf(node);
  return { file, start: end, end, text };
}

export function around(node: ts.Node, opening: string, closing: string): Change[] {
  return [before(node, opening), after(node, closing)];
}

/** Replaces all from one position of a node's file to another. */
export function between(node: ts.Node, start: number, end: number, text: string): Change {
  const lost = node.getSourceFile().text.slice(start, end).split("\n").length - text.split("\n").length;
  return { file: spanOf(node).file, start, end, text: text + "\n".repeat(Math.max(0, lost)) };
}

export function locationOf(node: ts.Node): Location {
  return { file: spanOf(node).file, line: lineOf(node) };
}
