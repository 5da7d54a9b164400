import { distance } from "fastest-levenshtein";
import { type Draft, matchesIn, type Repair, spliced } from "./draft.js";

const KEYWORDS =
  "function return const let if else for while do switch case break continue class constructor export import from new throw try catch finally extends implements interface private public readonly static async await yield typeof instanceof of get".split(
    " ",
  );

const PLAIN: Record<string, string> = {
  ...{ "“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "´": "'" },
  ...{ "–": "-", "—": "-", "−": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!==", "⇒": "=>" },
};
/** A text in curly quotes, whose apostrophes are to stay, or any other sign that a keyboard does not type. */
const PASTED = /[“”„][^“”"\n]*[“”"]|[‘’][^‘'\n]*?[’'](?!\p{L})|[^\p{L}\p{M}\s -~]/gu;

function isSlipFor(word: string, keyword: string): boolean {
  const letters = (text: string): string => [...text].sort().join("");
  const edits = distance(word.toLowerCase(), keyword);
  return (
    word !== keyword &&
    (edits <= Math.floor(Math.max(word.length, keyword.length) / 3) || letters(word) === letters(keyword))
  );
}

export function* keywordRepairs({ text, near }: Draft): Generator<Repair> {
  for (const word of near.filter((one) => /^\w{2,}$/.test(one.text))) {
    for (const keyword of KEYWORDS.filter((one) => !KEYWORDS.includes(word.text) && isSlipFor(word.text, one))) {
      const isCase = word.text.toLowerCase() === keyword;
      const wording = {
        id: "misspelled-keyword",
        title: "a misspelled keyword",
        idea: `TypeScript does not know the word ${word.text}. ${isCase ? "Keywords have no capital letters." : "It looks like a misspelled keyword."}`,
        question: `Did you mean ${keyword}?`,
      };
      const cost = distance(word.text.toLowerCase(), keyword) / 4;
      yield { wording, caret: word, text: spliced(text, word.start, word.end, keyword), cost };
    }
  }
}

/** What was pasted once is one slip, so all such characters in the stretch are replaced together. */
export function* pastedRepairs({ text, code }: Draft): Generator<Repair> {
  const plain = (sign: string): string => PLAIN[sign] ?? (/\p{C}/u.test(sign) ? "" : sign.normalize("NFKC"));
  const typed = (found: string): string =>
    found.length > 1 && PLAIN[found[0]] ? `"${found.slice(1, -1).replaceAll('"', '\\"')}"` : plain(found);
  const pasted = matchesIn(text, PASTED).filter(({ start }) => code[start] === text[start]);
  if (pasted.length === 0) return;
  const [sign] = pasted[0].text;
  const number = `U+${sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  const lookAlike = /["']/.test(plain(sign))
    ? `${sign} is a curly quote. A string needs straight quotes: " or '.`
    : `${sign} (${number}) looks like ${plain(sign)}, but it is a different character.`;
  const what = plain(sign) ? lookAlike : `There is an invisible character here (${number}).`;
  const wording = {
    id: "pasted-character",
    title: "a pasted character that only looks right",
    idea: `${what} Such characters come from pasting out of a document or a web page.`,
    question: "Can you delete it and type it again in your editor? Look for more on the lines below.",
  };
  const fixed = pasted.reduceRight((all, one) => spliced(all, one.start, one.end, typed(one.text)), text);
  yield { wording, caret: pasted[0], text: fixed, cost: 0 };
}
