import type { ts } from "../../../read/compiler.js";
import { parseWithinLimits } from "../../../read/nesting.js";
import { cutOut, type Unit } from "../../../read/recovery/cut.js";
import { firstParseError, type ParseError } from "../../../read/syntax.js";
import { matchAt } from "../../../read/token-pattern.js";
import { lineAround, type Token, tokensOf, within } from "../../../read/tokens.js";

export interface TestSyntaxError {
  line: number;
  message: string;
  /** The title of the test that was cut out for it, if one was. */
  title?: string;
}

const SUBTEST = "EDGE await? t . test (|.";
const TESTS = ["EDGE await? test|it (|.", SUBTEST];
const SUITE = "EDGE await? describe|suite (|.";

/** The title of the test that starts on this line, if one does. The line need not parse. */
export function titleIn(line: string): string | undefined {
  if (!matchAt(tokensOf(line)[0], ...TESTS)) return undefined;
  return /\(\s*["'`“](.*?)["'`”]?\s*(,|\(\)|$)/.exec(line.slice(0, 300))?.[1] ?? "";
}

/** Each test that does not parse by itself. One with subtests is left for them to answer for. */
function brokenTests({ fileName, text }: ts.SourceFile): Unit[] {
  const tokens = tokensOf(text);
  const starts = tokens.filter((token) => token.kind === "end" || matchAt(token, SUITE, ...TESTS));
  return starts.slice(0, -1).flatMap((first, at) => {
    const [{ start }, next] = [first, starts[at + 1]];
    if (matchAt(first, SUITE) || (matchAt(next, SUBTEST) && !matchAt(first, SUBTEST))) return [];
    const alone = parseWithinLimits(fileName, text.slice(start, next.start));
    const [error, [test]] = [firstParseError(alone), alone.statements];
    if (!error || (test && error.position >= test.end && !firstParseError(parseWithinLimits(fileName, test.getText()))))
      return [];
    // Its brackets cannot be trusted, so indentation tells where it ends.
    const isOutside = (token: Token): boolean =>
      token.startsLine &&
      (token.indent < first.indent || (token.indent === first.indent && !/^[)\]{}`]/.test(token.text)));
    const { end } = (within(tokens, first.end, next.start).find(isOutside) ?? next).previous as Token;
    return [{ start, end, stub: "", error: { ...error, position: Math.min(start + error.position, end - 1) } }];
  });
}

/** An error outside the tests costs its line. At the end of the file, it is what was left open that gets closed. */
function brokenRest({ text }: ts.SourceFile, error: ParseError, followsCut: boolean): Unit {
  const last = text.trimEnd().length;
  const closer = /^'(\}|\]|\*\/)' expected/.exec(error.message)?.[1] ?? ")";
  const unit =
    error.position < last
      ? { ...lineAround(text, error.position), stub: "" }
      : { start: text.length, end: text.length, stub: `\n${closer}` };
  const isLeftOver = followsCut && /^[\s)\]};]*$/.test(text.slice(unit.start, unit.end));
  return isLeftOver ? unit : { ...unit, error: { ...error, position: Math.min(error.position, last - 1) } };
}

/** A test file that parses, with every line where it was. A syntax error costs the test that it is in, or else its line. */
export function recoverTests(name: string, source: string): { text: string; syntaxErrors: TestSyntaxError[] } {
  const { text, cuts } = cutOut(name, source, (file, round) => {
    const error = firstParseError(file);
    if (!error) return [];
    const tests = round === 0 ? brokenTests(file) : [];
    return tests.length > 0 ? tests : [brokenRest(file, error, round > 0)];
  });
  const lines = source.split("\n");
  const syntaxErrors = cuts.map(({ firstLine, errorLine, message }) => ({
    line: errorLine,
    message,
    title: titleIn(lines[firstLine - 1] ?? ""),
  }));
  return { text, syntaxErrors };
}
