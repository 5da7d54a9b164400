import { between, spanOf } from "../read/changes.js";
import type { Span } from "../read/code.js";
import { ts } from "../read/compiler.js";
import { CATALOGUE, editableIn } from "./catalogue.js";
import type { Candidate, EditKind } from "./edit.js";

export type RepairKind = EditKind & { question: string };

interface Compiled {
  sources: ts.SourceFile[];
  checker: ts.TypeChecker;
}

const REPAIRS = CATALOGUE.filter((kind): kind is RepairKind => !!kind.question);

export function nodesWithin(spans: readonly Span[], { sources }: Compiled): ts.Node[] {
  return sources.flatMap((source) => {
    const inFile = spans.filter(({ file }) => file === spanOf(source).file);
    const touches = (node: ts.Node): boolean => inFile.some(({ start, end }) => start < node.end && node.pos < end);
    const near = editableIn(source, (node) => ts.isExpressionWithTypeArguments(node) || !touches(node));
    return near.filter((node) => inFile.some(({ start, end }) => start <= node.getStart() && node.end <= end));
  });
}

/** The small edits that can be made within these stretches, in the order in which to try them. None moves a line. */
export function* candidatesWithin(spans: readonly Span[], code: Compiled): Generator<Candidate & { kind: RepairKind }> {
  const nodes = nodesWithin(spans, code);
  for (const kind of REPAIRS)
    for (const node of nodes)
      for (const { marked, changes } of kind.at(node, code.checker, "repair"))
        yield { kind, marked, changes: changes.map(({ start, end, text }) => between(marked, start, end, text)) };
}
