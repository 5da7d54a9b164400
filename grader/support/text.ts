/** A terminal's escape sequences: a command with a text, such as a link, or else one with numbers, such as a colour. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const ESCAPES = /\x1b\][^\x07\x1b\x9c]*(?:\x07|\x1b\\|\x9c)|[\x1b\x9b][[\]()#?]*[\d;:]*[\dA-PR-TZcf-nq-uy=><~]/g;
/** Control characters but tab and line feed, and the marks that turn the direction of text round. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Somebody else's text, with nothing left in it that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(ESCAPES, "").replace(/\r\n?/g, "\n").replace(UNPRINTABLE, "");
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s*[\n\t]\s*/g, " ");
}

/** Shortens text, and says that it did. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
  return `${kept}... (${count(text.length - kept.length, "more character")})`;
}

export function count(amount: number, noun: string, plural: string = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** "a, b and c" */
export function listed(items: readonly string[], conjunction: string = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "a, b, c, d, e and 7 more" */
export function someOf(items: readonly string[]): string {
  return listed(items.length > 6 ? [...items.slice(0, 5), `${items.length - 5} more`] : items);
}

/** An order that is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** One line for a log. A CI runner takes `##[` anywhere, and `::` at the start of a line, for a command. */
export function logLine(text: string): string {
  return oneLine(text)
    .replaceAll("##[", "## [")
    .replace(/:(?=:)/g, ": ");
}

export function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Text of the same length and the same lines, with nothing in it. */
export function blanked(text: string): string {
  return text.replace(/[^\n]/g, " ");
}
