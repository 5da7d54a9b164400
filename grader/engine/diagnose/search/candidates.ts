import { spanOf } from "../../read/changes.js";
import type { Span } from "../../read/code.js";
import { ts } from "../../read/compiler.js";
import { walk } from "../../read/syntax.js";
import type { Reading } from "../suspect.js";
import type { Candidate, EditKind } from "./edit.js";
import { bound, condition, errorClass, method, negation, number, operator, order, text } from "./expressions.js";
import { missingStep, missingTerm, variable } from "./operands.js";
import {
  branch,
  earlyReturn,
  extraLine,
  intoLoop,
  leaving,
  missingElse,
  outOfLoop,
  precedence,
  repetition,
  sequence,
} from "./statements.js";

/** The commonest mistakes come first, and the edits that may hide a mistake rather than fix it come last. */
const KINDS: EditKind[] = [
  bound,
  outOfLoop,
  earlyReturn,
  negation,
  operator,
  number,
  method,
  errorClass,
  missingElse,
  leaving,
  repetition,
  precedence,
  intoLoop,
  branch,
  order,
  text,
  missingStep,
  variable,
  missingTerm,
  sequence,
  condition,
  extraLine,
];

export function nodesWithin(spans: readonly Span[], { sources }: Reading): ts.Node[] {
  const nodes: ts.Node[] = [];
  for (const source of sources) {
    const inFile = spans.filter(({ file }) => file === spanOf(source).file);
    walk(source, (node) => {
      if (ts.isTypeNode(node) || ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node)) return false;
      if (node !== source && inFile.some(({ start, end }) => start <= node.getStart() && node.end <= end))
        nodes.push(node);
      return inFile.some(({ start, end }) => start < node.end && node.pos < end);
    });
  }
  return nodes;
}

/** The small edits that can be made within these stretches, in the order in which to try them. */
export function* candidatesWithin(spans: readonly Span[], reading: Reading): Generator<Candidate & { kind: EditKind }> {
  const nodes = nodesWithin(spans, reading);
  for (const kind of KINDS)
    for (const node of nodes) for (const one of kind.at(node, reading.checker)) yield { ...one, kind };
}
