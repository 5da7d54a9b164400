import { likelyMeaning } from "../../support/spelling.js";

/** What code that does not parse was meant to declare, and how far it goes. `code` has no strings or comments. */

const NAMED_DECLARATION =
  /^(?:export\s+)?(?:default\s+)?(?:async\s+)?(?:(?:function\s*\*?|class\s)\s*([\p{L}_$][\p{L}\d_$]*)\s*(?:[({<]|extends|implements)|(?:const|let|var)\s+([\p{L}_$][\p{L}\d_$]*)\s*[:=])/u;
const BRACE_OR_DECLARATION =
  /[{}]|(?<![\w$.])(?:(?:export|default|async)[ \t]+){0,3}(?:export|import|function|class|const|let|var|interface|type|enum)(?=[\s{*])/g;
const CANNOT_BE_NAMED = /^(if|for|while|switch|catch|function|return)$/;
/** A name is looked for no further than this, so that a very long line takes no longer than a short one. */
const LONGEST_HEADER = 300;

export function lineEnd(text: string, position: number): number {
  const end = text.indexOf("\n", position);
  return end < 0 ? text.length : end;
}

/** The function that the code at `start` was meant to declare, whatever is wrong with its first line. */
export function intendedName(code: string, start: number, graded: readonly string[]): string | undefined {
  const head = code.slice(start, start + LONGEST_HEADER);
  const declared = NAMED_DECLARATION.exec(head);
  if (declared) return declared[1] ?? (/^[^\n;]*(=>|\(|function)/.test(head) ? declared[2] : undefined);
  const header = /(?:[\w<>[\]]+[ \t]+)*([\w$]+)[ \t]*\(.*?(?:\s*\{|:$)/my.exec(head);
  if (header && !CANNOT_BE_NAMED.test(header[1])) return header[1];
  const [firstLine] = head.split(/[\n{]/, 1);
  return /^(export|function|const)\b/.test(head) ? graded.find((name) => firstLine.includes(name)) : undefined;
}

function declaresGraded(code: string, start: number, graded: readonly string[]): boolean {
  const name = intendedName(code, start, graded);
  const [header] = code.slice(start, start + LONGEST_HEADER).split(/[\n;]/, 1);
  return !!name && !!likelyMeaning(name, graded) && /=>|function/.test(header) && !header.startsWith("let");
}

/**
 * Where the next declaration at the top level starts. An export or a graded function is sure to be one. For the rest,
 * indentation and braces are both evidence, and either may be wrong.
 */
export function nextDeclaration(code: string, start: number, graded: readonly string[], sureOnly: boolean): number {
  const ownIndent = /^[ \t]*/.exec(code.slice(code.lastIndexOf("\n", start) + 1))?.[0].length ?? 0;
  const rest = code.slice(start);
  const bodyIsIndented = (/\n([ \t]*)[^\s{}]/.exec(rest)?.[1].length ?? 0) > ownIndent;
  let depth = 0;
  for (const { 0: found, index } of rest.matchAll(BRACE_OR_DECLARATION)) {
    if (found === "{" || found === "}") depth += found === "{" ? 1 : -1;
    if (found === "{" || found === "}" || index === 0) continue;
    const before = rest.slice(Math.max(0, index - LONGEST_HEADER), index);
    const previous = before.trimEnd();
    if (found.startsWith("export") || (declaresGraded(rest, index, graded) && !previous.endsWith("=")))
      return start + index;
    const gap = before.slice(previous.length);
    const isFirstOnLine = gap.includes("\n") || previous === "";
    if (isFirstOnLine && found === "import") return start + index;
    const isOutdented = isFirstOnLine && gap.length - gap.lastIndexOf("\n") - 1 <= ownIndent;
    const isNext = isFirstOnLine
      ? isOutdented && (bodyIsIndented || found.endsWith("function") || depth <= 0)
      : depth <= 0 && /[;}]$/.test(previous);
    if (isNext && !sureOnly) return start + index;
  }
  return code.length;
}
