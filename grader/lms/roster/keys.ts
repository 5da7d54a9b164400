// How titles, ids and names are compared. Each `...Key` gives the same text for two that count as the same.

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

/** A title without case, blanks or punctuation. */
export function bareTitle(title: string): string {
  return title
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

export function caselessKey(text: string): string {
  return text.trim().normalize("NFC").toLowerCase();
}

/** An id as it is compared: without case, and without the `#` that an LMS may add to keep it text. */
export function idKey(id: string): string {
  return caselessKey(id).replace(/^#/, "");
}

/** What is left of an id after a spreadsheet has taken it for a number. */
export function numberKey(id: string): string {
  const digits = /^(\d+|\d{1,3}(?:[,.\s']\d{3})+)(?:[.,]00?)?$/.exec(idKey(id))?.[1];
  return digits?.replace(/\D/g, "").replace(/^0+(?=\d)/, "") ?? "";
}

/** A file saved in an encoding that lacks a name's letters has question marks for them. */
export function isMangled(name: string): boolean {
  return /[?\ufffd]/.test(name);
}

/** A name as it is compared. Accents count; the punctuation that an LMS drops from file names does not. */
export function nameKey(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .split(/[\s_,-]+/)
    .map(bareTitle)
    .filter(Boolean);
  // Chinese, Japanese and Korean names are written with or without a blank.
  return words.join(/[\p{sc=Han}\p{sc=Hangul}]/u.test(name) ? "" : " ");
}

/** The words of a name, whatever order they were typed in. */
export function nameWordsKey(name: string): string {
  return (caselessKey(name).match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).sort().join(" ");
}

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
