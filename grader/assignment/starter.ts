import { NOT_WRITTEN } from "./definition.js";
import { type ClassNode, declaredBy, type TopLevel } from "./outline.js";

type Span = { start?: number | null; end?: number | null };

interface Replacement {
  start: number;
  end: number;
  text: string;
}

function stub(source: string, body: Span, firstLine: string = ""): Replacement {
  const start = body.start as number;
  const indent = /^[ \t]*/.exec(source.slice(source.lastIndexOf("\n", start) + 1))?.[0];
  const lines = [firstLine, "// TODO: replace the next line with your own code.", `throw new Error("${NOT_WRITTEN}");`];
  const inside = lines.filter(Boolean).map((line) => `${indent}  ${line}\n`);
  return { start, end: body.end as number, text: `{\n${inside.join("")}${indent}}` };
}

function lineEndAfter(source: string, node: Span): number {
  const rest = /^[ \t]*(\/\/.*)?/.exec(source.slice(node.end as number))?.[0] ?? "";
  return (node.end as number) + rest.length;
}

/** Takes out a node with the comments above and beside it, which belong to it. */
function removal(source: string, node: Span, previousEnd: number): Replacement {
  return { start: previousEnd, end: lineEndAfter(source, node), text: "" };
}

function cutClass(source: string, { body, superClass }: ClassNode): Replacement[] {
  return body.body.flatMap((member, at) => {
    const isPrivate =
      member.type.startsWith("ClassPrivate") || ("accessibility" in member && member.accessibility === "private");
    const previousEnd = at === 0 ? (body.start as number) + 1 : lineEndAfter(source, body.body[at - 1]);
    if (isPrivate || member.type === "StaticBlock") return [removal(source, member, previousEnd)];
    if (member.type !== "ClassMethod") return [];
    const [first] = member.body.body;
    const callsSuper = superClass && member.kind === "constructor" && first;
    return [stub(source, member.body, callsSuper ? source.slice(first.start as number, first.end as number) : "")];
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
      if (!("params" in callable)) return cutClass(source, callable);
      // An arrow's body may be an expression in brackets, which are no part of its node.
      const { extra } = callable.body;
      return [
        stub(source, extra?.parenthesized ? { start: extra.parenStart as number, end: callable.end } : callable.body),
      ];
    });
  });
  const cut = replacements.reduceRight(
    (text, { start, end, text: inserted }) => text.slice(0, start) + inserted + text.slice(end),
    source,
  );
  return cut.replace(/^\n+/, "").replace(/\{\n\n+/g, "{\n");
}
