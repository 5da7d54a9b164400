/** Letters that have no accent to take off, as they are written where only ASCII will do. */
const PLAIN_LETTERS: Record<string, string> = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

/** Strangers share these, and initials, too often for them to show anything. */
const SAYS_NOTHING = /^(?:[a-z]?|al|el|bin|da|de|del|den|der|di|dos|du|la|van|von|jr)$/;

/** These scripts need no blank between the parts of a name, so each sign counts as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hangul}]|[^\s_,.\p{sc=Han}\p{sc=Hangul}-]+/gu;

const SCRIPTS =
  "Latin Cyrillic Greek Armenian Georgian Arabic Hebrew Devanagari Bengali Tamil Thai Han Hangul Hiragana Katakana"
    .split(" ")
    .map((script) => new RegExp(`\\p{sc=${script}}`, "u"));

/** `Müller`, `Muller` and `Mueller` come to the same. */
function withoutAccents(word: string): string {
  return word
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\P{L}/gu, "")
    .replace(/[^a-z]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/([aou])e/g, "$1");
}

/** What is left where a zip or a spreadsheet has dropped or garbled every other letter. */
function asciiOnly(word: string): string {
  return word.replace(/[^a-z]/gi, "").toLowerCase();
}

/** Each word of a name, and the whole without blanks, in each way that it may have come through. */
function piecesOf(name: string): string[] {
  const whole = name.normalize("NFC");
  return [whole, ...(whole.match(WORD) ?? [])]
    .flatMap((piece) => [withoutAccents(piece), asciiOnly(piece)])
    .filter((piece) => !SAYS_NOTHING.test(piece));
}

/** Whether two names share nothing. Names in different scripts cannot be compared, and so do not count as different. */
export function areDifferentNames(one: string, other: string): boolean {
  if (!SCRIPTS.some((script) => script.test(one) && script.test(other))) return false;
  const pieces = new Set(piecesOf(one));
  return !piecesOf(other).some((piece) => pieces.has(piece));
}
