import type { Change } from "../../model/change.js";
import { between, spanOf } from "../read/changes.js";
import type { Span } from "../read/code.js";
import { ts } from "../read/compiler.js";
import { CATALOGUE, editableIn } from "./catalogue.js";
import type { Candidate, EditKind } from "./edit.js";

type RepairKind = EditKind & { question: string };

interface Compiled {
  sources: ts.SourceFile[];
  checker: ts.TypeChecker;
}

export type Repair = Candidate & { kind: RepairKind };

export const REPAIRS: RepairKind[] = CATALOGUE.filter((kind): kind is RepairKind => !!kind.question);

export function nodesWithin(spans: readonly Span[], { sources }: Compiled): ts.Node[] {
  return sources.flatMap((source) => {
    const inFile = spans.filter(({ file }) => file === spanOf(source).file);
    const touches = (node: ts.Node): boolean => inFile.some(({ start, end }) => start < node.end && node.pos < end);
    const near = editableIn(source, (node) => ts.isExpressionWithTypeArguments(node) || !touches(node));
    return near.filter((node) => inFile.some(({ start, end }) => start <= node.getStart() && node.end <= end));
  });
}

/** The edits of one kind that can be made at these nodes. None moves a line. */
export function repairsAt(nodes: readonly ts.Node[], kind: RepairKind, checker: ts.TypeChecker): Repair[] {
  const keepingLines = ({ marked, changes }: Candidate): Change[] =>
    changes.map(({ start, end, text }) => between(marked, start, end, text));
  return nodes.flatMap((at) =>
    kind.at(at, checker, "repair").map((one) => ({ ...one, kind, changes: keepingLines(one) })),
  );
}
