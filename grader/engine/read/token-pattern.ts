import { endsValue, type Token } from "./tokens.js";

/**
 * A pattern is a row of items with spaces between them, as in `catch ( «TYPE NAME» )`. An item is the text of a token,
 * or one of the `CLASSES`. `a|b` is either, and `a?` may be absent. « and » mark the part that matters.
 */

/** The tokens from `first` up to, but without, `after`. */
export interface Run {
  first: Token;
  after: Token;
}

export interface Match extends Run {
  items: Run[];
}

/** Gives the token after each way in which an item matches from `token` on. */
type Item = (token: Token) => Token[];

const LONGEST_RUN = 80;
const MOST_MATCHES = 6;
const MODIFIER = /^(export|default|public|private|protected|static|override|readonly|abstract|async|get|set)$/;
const JAVA_TYPE = /^(int|long|float|double|char|boolean|bool|string|number|void|[A-Z]\w*)$/;

const isWord = ({ kind }: Token): boolean => kind === "name" || kind === "keyword";
const textIs = (pattern: RegExp): Item => one(({ text }) => pattern.test(text));

function one(test: (token: Token) => boolean): Item {
  return (token) => (test(token) ? [token.next] : []);
}

function place(test: (token: Token) => boolean): Item {
  return (token) => (test(token) ? [token] : []);
}

function inside(bracket: string, after: RegExp): Item {
  return place(({ opener }) => opener?.text === bracket && after.test(opener.previous?.text ?? ""));
}

function like(...patterns: string[]): Item {
  return (token) => patterns.flatMap((pattern) => matchesAt(token, pattern).map(({ after }) => after));
}

/** Any number of tokens that pass the test, the fewest first. */
function many(first: Token, test: (token: Token) => boolean): Token[] {
  const ends = [first];
  for (let at = first; at.kind !== "end" && ends.length < LONGEST_RUN && test(at); at = at.next) ends.push(at.next);
  return ends;
}

/** At least one token of a line, with every bracket closed. Those outside brackets must pass the test. */
function balanced(first: Token, test: (token: Token) => boolean): Token[] {
  const fits = (at: Token): boolean => at.opener !== first.opener || (!/^[)\]};]$/.test(at.text) && test(at));
  const ends = many(first, (at) => (at === first || !at.startsLine) && fits(at));
  return ends.filter((end) => end !== first && end.opener === first.opener);
}

function startsClass(token: Token | undefined): boolean {
  if (!token || /^[{};]$/.test(token.text)) return false;
  return token.text === "class" || (!token.startsLine && startsClass(token.previous));
}

const CLASSES: Record<string, Item> = {
  NAME: one(({ kind }) => kind === "name"),
  WORD: one(isWord),
  /** The last token of a value or a type. */
  ENDING: one((token) => (endsValue(token) && !/^(let|yield|await)$/.test(token.text)) || /^[>!]$/.test(token.text)),
  REPEATED: one(
    ({ text, previous, next }) => (text === previous?.text || text === next.text) && !/^[()[\]{}"'`]/.test(text),
  ),
  STRING: one((token) => token.kind === "string" && token.text !== "`" && endsValue(token)),
  COMPARES: textIs(/^([<>]=?|[=!]==?)$/),
  LOGIC: textIs(/^(&&|\|\|)$/),
  BAR: textIs(/^\|$/),
  MODIFIERS: (first) => many(first, ({ text }) => MODIFIER.test(text)),
  /** What may stand before the name of a function in any language. */
  WORDS: (first) => many(first, (at) => (at === first || !at.startsLine) && (isWord(at) || "<>[]".includes(at.text))),
  /** Anything on the line, or nothing. What follows is on that line too, unless it is a {. */
  ANY: (first) => many(first, ({ startsLine }) => !startsLine).filter((end) => !end.startsLine || end.text === "{"),
  CODE: (first) => balanced(first, () => true),
  /** Code that is neither the inside of an object nor a conditional. */
  ITEMS: (first) => balanced(first, ({ text }) => text !== ":" && text !== "?"),
  /** Anything but a block, over any number of lines. */
  LINES: (first) => many(first, ({ text }) => !/^([{}]|else)$/.test(text)).slice(1),
  /** A name, a literal or a group, with the calls, indexes and properties after it. */
  VALUE: (first) =>
    balanced(first, (at) => (at === first && endsValue(at)) || /^[.([]$/.test(at.text) || at.previous?.text === "."),
  GROUP: like("( CODE? )"),
  COMMAND: like("console . log", "throw new NAME"),
  TYPE: (first) => (JAVA_TYPE.test(first.text) ? like("WORD GENERIC? []? []? []?")(first) : []),
  GENERIC: like("< ITEMS >"),
  "[]": like("[ ]"),
  // These match a place, and take no token.
  EDGE: place(({ startsLine }) => startsLine),
  UNBRACKETED: place(({ text }) => text !== "(" && text !== "="),
  MARGIN: place(({ startsLine, indent }) => startsLine && indent === 0),
  SPACE: place(({ start, previous }) => previous?.end !== start),
  STATEMENT: place(({ startsLine, previous }) => startsLine || /^[;{}]$/.test(previous?.text ?? "")),
  IN_FOR: inside("(", /^for$/),
  IN_PARENS: inside("(", /^(?!(if|while|for)$)/),
  IN_ARRAY: inside("[", /^/),
  IN_OBJECT: inside("{", /^([=(,[?]|return|import|export|type|const|let)$/),
  IN_CLASS: place(({ opener }) => opener?.text === "{" && startsClass(opener.previous)),
};

function itemOf(written: string): Item {
  const isOptional = /[^|?]\?$/.test(written);
  const choices = (isOptional ? written.slice(0, -1) : written).split("|");
  const classes = choices.filter((choice) => Object.hasOwn(CLASSES, choice)).map((name) => CLASSES[name]);
  const texts = new Set(choices.filter((choice) => !Object.hasOwn(CLASSES, choice)));
  return (token) => {
    const ends = texts.has(token.text) ? [token.next] : [];
    for (const item of classes) ends.push(...item(token));
    return isOptional ? [...ends, token] : ends;
  };
}

const compiled = new Map<string, { items: Item[]; from: number; to: number }>();

function compile(pattern: string): { items: Item[]; from: number; to: number } {
  const written = (pattern.includes("«") ? pattern : `«${pattern}»`).split(" ");
  const [from, to] = ["«", "»"].map((mark) => written.findIndex((item) => item.includes(mark)));
  const result = { items: written.map((item) => itemOf(item.replace(/[«»]/g, ""))), from, to };
  compiled.set(pattern, result);
  return result;
}

/** The first few ways in which a pattern matches from `start` on. Each is the run of the marked part. */
export function matchesAt(start: Token, pattern: string): Match[] {
  const { items, from, to } = compiled.get(pattern) ?? compile(pattern);
  const matches: Match[] = [];
  const extend = (runs: Run[], first: Token): void => {
    if (runs.length === items.length) matches.push({ first: runs[from].first, after: runs[to].after, items: runs });
    else
      for (const after of items[runs.length](first))
        if (matches.length < MOST_MATCHES) extend([...runs, { first, after }], after);
  };
  extend([], start);
  return matches;
}

/** The first match of any of the patterns. */
export function matchAt(start: Token, ...patterns: string[]): Match | undefined {
  return patterns.flatMap((pattern) => matchesAt(start, pattern))[0];
}

export function textOf({ first, after }: Run, source: string): string {
  return first === after ? "" : source.slice(first.start, after.previous?.end);
}
