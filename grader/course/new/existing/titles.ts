import { type Edit, splice } from "../../../model/change.js";
import { allOf, type Group, leavesOf } from "./groups.js";
import type { Sorting } from "./parts.js";
import { nodesIn, ts } from "./source.js";

/** Makes the specs' titles say which part each test belongs to, in the ways that `engine/mark/placing.ts` reads. */

export interface Titled {
  /** Of each spec. */
  texts: string[];
  /** For each part, the titles that are to be listed in its definition. */
  describes: Map<string, string[]>;
}

/** Whether a title is just the name, as in "sumTo()", "#sumTo" or "the sumTo function". */
function isJust(name: string, title: string): boolean {
  const bare = title.replace(/\(.*\)|\b(the|function|method|class)\b/gi, "").replace(/[^\p{L}\p{N}_$]/gu, "");
  return bare.toLowerCase() === name.toLowerCase();
}

/** Puts a `describe` around statements that follow one another. */
function wrapping(part: string, statements: ts.Statement[]): Edit[] {
  const file = statements[0].getSourceFile();
  const [start, end] = [statements[0].getStart(), statements[statements.length - 1].end];
  const indent = /^[ \t]*/.exec(file.text.slice(file.text.lastIndexOf("\n", start) + 1))?.[0] ?? "";
  // Spaces within a template would become part of its text.
  const templates = statements.flatMap((one) => nodesIn(one)).filter(ts.isTemplateLiteral);
  const lineStarts = file.getLineStarts().filter((at) => at > start && at < end && file.text[at] !== "\n");
  const indented = lineStarts.filter((at) => !templates.some((one) => one.getStart() < at && at < one.end));
  return [
    { start, end: start, text: `describe(${JSON.stringify(part)}, () => {\n${indent}  ` },
    ...indented.map((at) => ({ start: at, end: at, text: "  " })),
    { start: end, end, text: `\n${indent}});` },
  ];
}

function importingDescribe(text: string): string {
  return text.replace(/^import \{ (?!.*\bdescribe\b)(.* \} from "vitest";)$/m, "import { describe, $1");
}

/** With `asOne`, all tests of a file go into one `describe`, so that they can share what they make. */
export function titleTests(sources: string[], { parts, groups, partOfLeaf }: Sorting, asOne: boolean): Titled {
  const describes = new Map(parts.map((part): [string, string[]] => [part, []]));
  const partOf = (group: Group): string | undefined => {
    const [part, ...others] = new Set(leavesOf(group).map((leaf) => partOfLeaf.get(leaf)));
    return others.length === 0 ? part : undefined;
  };
  const everyGroup = groups.flat().flatMap(allOf);
  const isUnmistakable = (title: string, part: string): boolean =>
    title !== "" &&
    title === title.trim() &&
    !parts.includes(title) &&
    everyGroup.every((one) => one.title?.text !== title || partOf(one) === part);

  const editsFor = (siblings: Group[]): Edit[] => {
    const edits: Edit[] = [];
    const runs: { part: string; statements: ts.Statement[] }[] = [];
    for (const group of siblings) {
      const { statement, title, inner, around } = group;
      const part = partOf(group);
      const retitle = (text: string): unknown =>
        title && edits.push({ start: title.getStart(), end: title.end, text: JSON.stringify(text) });
      const run = runs.at(-1);
      if (part === undefined) {
        // The outermost title would claim every test below it.
        if (!around && title && parts.includes(title.text)) retitle(`${title.text} and the rest`);
        edits.push(...editsFor(inner ?? []));
      } else if (asOne && siblings.length > 1 && run) run.statements.push(statement);
      else if (asOne && siblings.length > 1) runs.push({ part, statements: [statement] });
      else if (inner && title && isJust(part, title.text)) retitle(part);
      else if (parts.length === 1) continue;
      else if (inner && title && isUnmistakable(title.text, part))
        describes.set(part, [...new Set([...(describes.get(part) ?? []), title.text])]);
      else if (run?.part === part && run.statements.at(-1)?.end === statement.pos) run.statements.push(statement);
      else runs.push({ part, statements: [statement] });
    }
    return [...edits, ...runs.flatMap(({ part, statements }) => wrapping(part, statements))];
  };

  const texts = sources.map((text, at) => {
    const titled = splice(text, editsFor(groups[at]));
    return titled === text ? text : importingDescribe(titled);
  });
  return { texts, describes };
}
