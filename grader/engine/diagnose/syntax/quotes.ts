import { piecesOf } from "../../../support/lexer.js";
import {
  type Draft,
  isDoubled,
  lineStart,
  matchesIn,
  type Repair,
  spliced,
  type Token,
  type Wording,
} from "./draft.js";

const WHERE_TEXT_ENDS = /(?<!\s)(?=[,;)\]}.:]|\s*$)|(?= [+=!&|?:]|[,;)\]]|(?<! )\+)/g;
const WHERE_TEXT_BEGINS = /(?<=[([]|[,=+:?] |[,=+](?! )|\b(return|case|from) |^\s+(?=\S))/g;

const APOSTROPHE: Wording = {
  id: "quote-in-string",
  title: "a quotation mark inside a string",
  idea: "A string that starts with ' ends at the next '. So this apostrophe ends your string too early.",
  question: "Which other quotation marks could go around this text?",
};
const INNER_QUOTES: Wording = {
  ...APOSTROPHE,
  idea: "A string ends at the next quotation mark of the same kind. So this one ends your string too early.",
};

function quoteWording(idea: string, question: string): Wording {
  return { id: "unmatched-quote", title: "a quotation mark without its partner", idea, question };
}

function* repairsOfLine(text: string, line: Token): Generator<Repair> {
  const within = (pattern: RegExp): Token[] => matchesIn(line.text, pattern, line.start);
  const escaping = (marks: Token[]): string =>
    marks.reduceRight((all, { start }) => spliced(all, start, start, "\\"), text);
  const apostrophes = within(/(?<=\p{L})'(?=\p{L})|(?<=s)'(?= \p{L})/gu);
  if (apostrophes.length > 0)
    yield { wording: APOSTROPHE, caret: apostrophes[0], text: escaping(apostrophes), cost: 0 };
  for (const { start } of within(/(?<=["'])\\(?=["'])/g)) {
    const idea = "A backslash makes the quotation mark after it a part of the text. So this string is never closed.";
    const wording = quoteWording(idea, "How do you write a backslash itself in a string?");
    yield { wording, caret: { start, end: start + 1 }, text: spliced(text, start, start, "\\"), cost: 0.5 };
  }
  const quotes = within(/(?<!\\)["'`“”‘’]/g);
  for (const quote of quotes) {
    const { text: mark, start, end } = quote;
    const alike = quotes.filter((other) => other.text === mark);
    const [at, isOdd] = [alike.indexOf(quote), alike.length % 2 === 1];
    if (at % 2 === 1 && at + 2 < alike.length && !isOdd && text[end] !== " ")
      yield { wording: INNER_QUOTES, caret: quote, text: escaping(alike.slice(at, at + 2)), cost: 1.5 };
    if (!isOdd) continue;
    const adding = (position: number): string => spliced(text, position, position, mark);
    for (const other of new Set(quotes.map((one) => one.text).filter((one) => one !== mark))) {
      const wording = quoteWording(
        `A string must start and end with the same quotation mark. This one has ${other} at one end and ${mark} at the other.`,
        "Which of the two do you want at both ends?",
      );
      yield { wording, caret: quote, text: spliced(text, start, end, other), cost: 0.5 };
    }
    const extra = quoteWording(
      `There is one quotation mark ${mark} too many here.`,
      "Where does this text begin and end?",
    );
    yield {
      wording: extra,
      caret: quote,
      text: spliced(text, start, end, ""),
      cost: isDoubled(text, quote) ? 0.9 : 2,
    };
    if (at % 2 === 1) continue;
    const [previous, next] = [alike[at - 1]?.end ?? 0, alike[at + 1]?.start ?? line.end];
    const unclosed = quoteWording(
      `This string is never closed: it starts with ${mark}, and the closing quotation mark is missing.`,
      "Where should this text end?",
    );
    for (const place of within(WHERE_TEXT_ENDS)
      .filter((one) => end <= one.start && one.start <= next)
      .reverse())
      yield { wording: unclosed, caret: { start, end: place.start }, text: adding(place.start), cost: 1 };
    const unopened = quoteWording(
      `This string ends with ${mark}, but the opening quotation mark is missing.`,
      "Where should this text begin?",
    );
    for (const place of within(WHERE_TEXT_BEGINS).filter((one) => previous <= one.start && one.start < start))
      yield { wording: unopened, caret: { start: place.start, end }, text: adding(place.start), cost: 1 };
  }
}

/** A comment that is never closed runs to the end, or to the end of the next comment. */
export function* commentRepairs(text: string): Generator<Repair> {
  const wording = {
    id: "unclosed-comment",
    title: "a comment is never closed",
    idea: "This comment starts with /* and is never closed with */. So the code after it counts as a comment too.",
    question: "Where should this comment end?",
  };
  let start = 0;
  for (const { text: piece, kind, unclosed } of piecesOf(text)) {
    if (kind === "comment" && piece.startsWith("/*") && (unclosed || piece.includes("/*", 2))) {
      const prose = /^.*(\n[ \t]*(\*.*|[^;{}\n]*\p{L}[^;{}()\n]*$))*/mu.exec(piece)?.[0] ?? "";
      const end = start + prose.trimEnd().length;
      yield { wording, caret: { start, end: start + 2 }, text: spliced(text, end, end, " */"), cost: 0 };
    }
    start += piece.length;
  }
}

/** Adds, removes or changes a quotation mark on the error's line, or on an earlier one where a template may have run on. */
export function* quoteRepairs({ text, errorAt }: Draft): Generator<Repair> {
  yield* commentRepairs(text);
  const lines = matchesIn(text, /[^\r\n]+/g).filter(({ start }) => start <= errorAt);
  const from = lineStart(text, errorAt);
  for (const line of lines)
    if (line.start >= from || line.text.split("`").length % 2 === 0) yield* repairsOfLine(text, line);
  const [, before, mark, words] = /^([^"'`\n]*)(["'])([^"'`\n]*\n[^"'`;{}]*)\2/.exec(text.slice(from)) ?? [];
  if (!mark) return;
  const start = from + before.length;
  const wording = quoteWording(
    `A string in ${mark} marks must end on the line where it starts. It cannot go on in the next line.`,
    "Can you make two strings of it, or use backticks (`)?",
  );
  const caret = { start, end: start + words.split(/\r?\n/)[0].length + 1 };
  yield { wording, caret, text: spliced(text, start, start + words.length + 2, `\`${words}\``), cost: 0.5 };
}
