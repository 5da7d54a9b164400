import type { Note } from "../../model/result.js";
import { clip, oneLine } from "../../support/text.js";
import type { Code } from "../read/code.js";
import type { ts } from "../read/compiler.js";
import { allIn, lineOf } from "../read/syntax.js";

/** What a JavaScript student is told, where the compiler would have told a student of TypeScript. */

function isAnnotated(node: ts.Node): node is ts.Node & { type: ts.Node } {
  return "type" in node && !!node.type;
}

/** The checks pass over such things as `: number`, but Node refuses the whole file for them. */
export function annotationNotes({ files }: Code): Note[] {
  return files.flatMap(({ name: file, tree, cuts }) => {
    const isInStub = (line: number): boolean => cuts.some((cut) => cut.firstLine <= line && line <= cut.lastLine);
    const first = allIn(tree, isAnnotated).find(({ type }) => !isInStub(lineOf(type)))?.type;
    if (!first) return [];
    const message = `JavaScript has no place for ${clip(oneLine(first.getText()), 60)} here. The checks pass over it, but Node will not run this file.`;
    return { kind: "loading", message, location: { file, line: lineOf(first) } };
  });
}
