import { likelyMeaning } from "../../../support/spelling.js";
import type { ts } from "../compiler.js";
import { isSloppy } from "../syntax.js";
import { matchAt, matchesAt } from "../token-pattern.js";
import { excessOf, lineAround, type Token, within } from "../tokens.js";
import { causeOf } from "./cause.js";
import { isPlainName, stubBody, type Unit } from "./cut.js";
import type { SyntaxFault } from "./first-error.js";

/** A file that does not parse. */
export interface Broken {
  file: ts.SourceFile;
  tokens: Token[];
  fault: SyntaxFault;
  graded: readonly string[];
}

/** After this many cuts, each reaches to the next export or graded function. After twice as many, to the end. */
export const FINE_CUTS = 30;

const DECLARATION = "default? async? export|import|function|class|const|let|var|interface|type|enum SPACE|{|*";

/** The function that the code at `first` was meant to declare, whatever is wrong with its first line. */
function intendedName(first: Token, graded: readonly string[]): string | undefined {
  const variable = matchAt(first, "export? const|let|var «WORD» :|=")?.first;
  if (variable) return matchAt(variable.next, "ANY =>|(|function") && variable.text;
  const name = matchAt(
    first,
    "MODIFIERS function|class *? «WORD» (|{|<|extends|implements",
    "WORDS «NAME» ( ANY {",
    "WORDS «NAME» ( ANY : EDGE",
  );
  if (name || !/^(export|function|const)$/.test(first.text)) return name?.first.text;
  const words = matchesAt(first.next, "ANY «NAME»").map((match) => match.first.text);
  return graded.find((one) => words.some((word) => word.includes(one)));
}

function declaresGraded(first: Token, graded: readonly string[]): boolean {
  const name = first.text !== "let" && first.previous?.text !== "=" && intendedName(first, graded);
  return !!name && !!likelyMeaning(name, graded) && !!matchAt(first, "WORD? ANY =>|function");
}

/**
 * Where the next declaration at the top level starts. An export or a graded function is sure to be one. For the rest,
 * indentation and braces are both evidence, and either may be wrong.
 */
export function nextDeclaration({ file, tokens, graded }: Broken, start: number, sureOnly: boolean): number {
  const own = within(tokens, start, file.end);
  const bodyIsIndented =
    (own.slice(1).find((one) => one.startsLine && !"{}".includes(one.text))?.indent ?? 0) > own[0]?.indent;
  let depth = 0;
  for (const token of own) {
    const { text, startsLine, indent } = token;
    const before = token.previous?.text ?? "";
    depth += excessOf([token], "{}");
    const continues = !startsLine && /^(export|default|async|\.)$/.test(before);
    if (token === own[0] || continues || !matchAt(token, DECLARATION)) continue;
    if (text === "export" || (text === "import" && startsLine) || declaresGraded(token, graded)) return token.start;
    const isNext = startsLine
      ? indent <= own[0].indent && (bodyIsIndented || depth <= 0 || matchAt(token, "async? function"))
      : depth <= 0 && /^[;}]$/.test(before);
    if (isNext && !sureOnly) return token.start;
  }
  return file.end;
}

/** What holds the error at the top level: a declaration, as far as the next one, or else a line. */
export function brokenDeclaration(broken: Broken, round: number): Unit {
  const { file, tokens, fault, graded } = broken;
  const { start } = fault;
  const first = tokens.find((token) => token.end > start) ?? tokens[tokens.length - 1];
  const intended = intendedName(first, graded);
  const isLine = round < FINE_CUTS && !intended && !matchAt(first, "export|import|const|let|var|interface|enum SPACE");
  const next = round < 2 * FINE_CUTS ? nextDeclaration(broken, start, round >= FINE_CUTS) : file.end;
  const reach = isLine ? Math.min(lineAround(file.text, start).end, next) : next;
  const end = Math.max(start + 1, reach);
  const source = file.text.slice(start, end);
  const declaresIt = (token: Token): boolean =>
    token.next.text === intended &&
    (token.start < start || token.start >= end) &&
    !!matchAt(token, "function NAME (", "const NAME =");
  const name =
    intended && isPlainName(intended) && !tokens.some(declaresIt) && round < 2 * FINE_CUTS ? intended : undefined;
  const variables =
    /^(?:import|(?:export\s+)?(?:const|let|var))\s([^="'\n]{0,300})/.exec(source)?.[1].match(/[\w$]+/g) ?? [];
  return {
    start,
    end,
    stub: name ? `${isSloppy(file) ? "" : "export "}function ${name}(..._: any[]): any ${stubBody(source)}` : "",
    error: causeOf(file.text, { start, end }, intended !== undefined, fault),
    details: {
      name,
      variables,
      isStrayBrace: first.text === "}",
      mentions: graded.filter((one) => source.includes(one)),
    },
  };
}
