import { lexemesOf, lineAround, type Range } from "../../read/tokens.js";
import { type Draft, inserted, isDoubled, type Repair, rangesOf, replaced } from "./draft.js";

/** A wrong quotation mark makes nonsense of the tokens after it, so these edits work on the characters of a line. */

const WHERE_TEXT_ENDS = /(?<!\s)(?=[,;)\]}.:]|\s*$)|(?= [+=!&|?:]|[,;)\]]|(?<! )\+)/g;
const WHERE_TEXT_BEGINS = /(?<=[([]|[,=+:?] |[,=+](?! )|\b(return|case|from) |^\s+(?=\S))/g;

const INSIDE = { id: "quote-in-string", title: "a quotation mark inside a string" };
const UNMATCHED = { id: "unmatched-quote", title: "a quotation mark without its partner" };
const COMMENT = { id: "unclosed-comment", title: "a comment is never closed" };

/** $1 and $2 stand for quotation marks. */
// biome-ignore format: a table
const MISTAKES = {
  apostrophe: [INSIDE, "A string that starts with ' ends at the next '. So this apostrophe ends your string too early.", "Which other quotation marks could go around this text?"],
  inner: [INSIDE, "A string ends at the next quotation mark of the same kind. So this one ends your string too early.", "Which other quotation marks could go around this text?"],
  backslash: [UNMATCHED, "A backslash makes the quotation mark after it a part of the text. So this string is never closed.", "How do you write a backslash itself in a string?"],
  mixed: [UNMATCHED, "A string must start and end with the same quotation mark. This one has $2 at one end and $1 at the other.", "Which of the two do you want at both ends?"],
  extra: [UNMATCHED, "There is one quotation mark $1 too many here.", "Where does this text begin and end?"],
  unclosed: [UNMATCHED, "This string is never closed: it starts with $1, and the closing quotation mark is missing.", "Where should this text end?"],
  unopened: [UNMATCHED, "This string ends with $1, but the opening quotation mark is missing.", "Where should this text begin?"],
  twoLines: [UNMATCHED, "A string in $1 marks must end on the line where it starts. It cannot go on in the next line.", "Can you make two strings of it, or use backticks (`)?"],
  comment: [COMMENT, "This comment starts with /* and is never closed with */. So the code after it counts as a comment too.", "Where should this comment end?"],
} as const;

function repair(mistake: keyof typeof MISTAKES, caret: Range, text: string, cost: number, ...marks: string[]): Repair {
  const [kind, idea, question] = MISTAKES[mistake];
  return { wording: { ...kind, idea: idea.replace(/\$(\d)/g, (_, at) => marks[at - 1]), question }, caret, text, cost };
}

function* repairsOfLine(text: string, line: Range): Generator<Repair> {
  const find = (pattern: RegExp): Range[] => rangesOf(pattern, text.slice(line.start, line.end), line.start);
  const escaping = (marks: Range[]): string => marks.reduceRight((all, { start }) => inserted(all, start, "\\"), text);
  const apostrophes = find(/(?<=\p{L})'(?=\p{L})|(?<=s)'(?= \p{L})/gu);
  if (apostrophes.length > 0) yield repair("apostrophe", apostrophes[0], escaping(apostrophes), 0);
  for (const backslash of find(/(?<=["'])\\(?=["'])/g))
    yield repair("backslash", backslash, escaping([backslash]), 0.5);
  const quotes = find(/(?<!\\)["'`“”‘’]/g);
  for (const quote of quotes) {
    const [{ start, end }, mark] = [quote, text[quote.start]];
    const alike = quotes.filter((other) => text[other.start] === mark);
    const [at, isOdd] = [alike.indexOf(quote), alike.length % 2 === 1];
    if (at % 2 === 1 && at + 2 < alike.length && !isOdd && text[end] !== " ")
      yield repair("inner", quote, escaping(alike.slice(at, at + 2)), 1.5);
    if (!isOdd) continue;
    for (const other of new Set(quotes.map((one) => text[one.start])))
      yield repair("mixed", quote, replaced(text, quote, other), 0.5, mark, other);
    yield repair("extra", quote, replaced(text, quote, ""), isDoubled(text, quote) ? 0.9 : 2, mark);
    if (at % 2 === 1) continue;
    const [previous, next] = [alike[at - 1]?.end ?? 0, alike[at + 1]?.start ?? line.end];
    for (const { start: place } of find(WHERE_TEXT_ENDS).reverse())
      if (end <= place && place <= next)
        yield repair("unclosed", { start, end: place }, inserted(text, place, mark), 1, mark);
    for (const { start: place } of find(WHERE_TEXT_BEGINS))
      if (previous <= place && place < start)
        yield repair("unopened", { start: place, end }, inserted(text, place, mark), 1, mark);
  }
}

/** A comment that is never closed runs to the end, or to the end of the next comment. */
export function commentRepairs(text: string): Repair[] {
  const comments = lexemesOf(text).filter(
    (one) => one.text.startsWith("/*") && (one.kind === "unclosed" || one.text.includes("/*", 2)),
  );
  return comments.map(({ start, end, kind }) => {
    const comment = text.slice(start, kind === "unclosed" ? undefined : end);
    const prose = /^.*(\n[ \t]*(\*.*|[^;{}\n]*\p{L}[^;{}()\n]*$))*/mu.exec(comment)?.[0] ?? "";
    return repair("comment", { start, end: start + 2 }, inserted(text, start + prose.trimEnd().length, " */"), 0);
  });
}

/** Inserts, deletes or replaces a quotation mark on the error's line, or on an earlier one where a template may have run on. */
export function* quoteRepairs({ text, errorAt }: Draft): Generator<Repair> {
  yield* commentRepairs(text);
  const from = lineAround(text, errorAt).start;
  for (const line of rangesOf(/[^\r\n]+/g, text).filter(({ start }) => start <= errorAt))
    if (line.start >= from || text.slice(line.start, line.end).split("`").length % 2 === 0)
      yield* repairsOfLine(text, line);
  const [, before, mark, words] = /^([^"'`\n]*)(["'])([^"'`\n]*\n[^"'`;{}]*)\2/.exec(text.slice(from)) ?? [];
  if (!mark) return;
  const start = from + before.length;
  const caret = { start, end: start + words.split(/\r?\n/)[0].length + 1 };
  yield repair("twoLines", caret, replaced(text, { start, end: start + words.length + 2 }, `\`${words}\``), 0.5, mark);
}
