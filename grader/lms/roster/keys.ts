/** A title without case, blanks or punctuation. */
export function bareTitle(title: string): string {
  return title
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** An id as it is compared: without case, and without the `#` that an LMS may add to keep it text. */
export function idKey(id: string): string {
  return id.trim().normalize("NFC").toLowerCase().replace(/^#/, "");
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
  const words = name
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{N}\p{M}]+/gu);
  return (words ?? []).sort().join(" ");
}
