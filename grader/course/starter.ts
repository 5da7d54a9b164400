import { NOT_WRITTEN } from "../api/definition.js";
import { type ClassNode, declaredBy, type FunctionNode, functionIn, type TopLevel } from "./outline.js";

type Span = { start?: number | null; end?: number | null };

interface Replacement {
  start: number;
  end: number;
  text: string;
}

function stub(source: string, { body, end }: Pick<FunctionNode, "body" | "end">, firstLine: string = ""): Replacement {
  // An arrow's body may be an expression on the next line, and in brackets that are no part of its node.
  const start = source.slice(0, (body.extra?.parenStart ?? body.start) as number).trimEnd().length;
  const indent = /^[ \t]*/.exec(source.slice(source.lastIndexOf("\n", start - 1) + 1))?.[0];
  const lines = [firstLine, "// TODO: replace the next line with your own code.", `throw new Error("${NOT_WRITTEN}");`];
  const inside = lines.filter(Boolean).map((line) => `${indent}  ${line}\n`);
  return { start, end: end as number, text: ` {\n${inside.join("")}${indent}}` };
}

function lineEndAfter(source: string, node: Span): number {
  const rest = /^[ \t]*(\/\/.*)?/.exec(source.slice(node.end as number))?.[0] ?? "";
  return (node.end as number) + rest.length;
}

/** Takes out a node with the comments above and beside it, which belong to it. */
function removal(source: string, node: Span, previousEnd: number): Replacement {
  return { start: previousEnd, end: lineEndAfter(source, node), text: "" };
}

function cutClass(source: string, { body }: ClassNode): Replacement[] {
  return body.body.flatMap((member, at) => {
    const isPrivate =
      member.type.startsWith("ClassPrivate") || ("accessibility" in member && member.accessibility === "private");
    const previousEnd = at === 0 ? (body.start as number) + 1 : lineEndAfter(source, body.body[at - 1]);
    if (isPrivate || member.type === "StaticBlock") return [removal(source, member, previousEnd)];
    const arrow = member.type === "ClassProperty" && functionIn(member.value);
    if (member.type !== "ClassMethod") return arrow ? [stub(source, arrow)] : [];
    const lines = member.body.body.map(({ start, end }) => source.slice(start as number, end as number));
    const callOfSuper = lines.find((line) => /^super\s*\(/.test(line));
    return [stub(source, member, callOfSuper)];
  });
}

/** Imports, types and whatever is exported are the student's to see. The solution's own helpers and constants are not. */
function isGiven(statement: TopLevel): boolean {
  return /^(Import|Export)|^TS(Interface|TypeAlias)Declaration$/.test(statement.type);
}

/** The starter: the solution with a stub for the body of each graded function, and without what is private to it. */
export function cutStarter(source: string, statements: TopLevel[], graded: readonly string[]): string {
  const replacements = statements.flatMap((statement, at) => {
    if (!isGiven(statement))
      return [removal(source, statement, at === 0 ? 0 : lineEndAfter(source, statements[at - 1]))];
    return declaredBy(statement).flatMap(({ name, callable }) => {
      if (!callable || !graded.includes(name)) return [];
      return "params" in callable ? [stub(source, callable)] : cutClass(source, callable);
    });
  });
  const cut = replacements.reduceRight(
    (text, { start, end, text: inserted }) => text.slice(0, start) + inserted + text.slice(end),
    source,
  );
  return cut.replace(/^\n+/, "").replace(/\{\n\n+/g, "{\n");
}
