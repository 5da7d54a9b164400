import { distance } from "fastest-levenshtein";
import { ts } from "../../read/compiler.js";
import { parse, walk } from "../../read/syntax.js";
import { codeOf, type Draft, inserted, type Repair, rangesOf, replaced } from "./draft.js";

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

function isMisspelling(word: string, keyword: string): boolean {
  const letters = (text: string): string => [...text].sort().join("");
  const edits = distance(word.toLowerCase(), keyword);
  return (
    word !== keyword &&
    (edits <= Math.floor(Math.max(word.length, keyword.length) / 3) || letters(word) === letters(keyword))
  );
}

export function* keywordRepairs({ text, near }: Draft): Generator<Repair> {
  for (const word of near.filter((one) => /^\w{2,}$/.test(one.text))) {
    for (const keyword of KEYWORDS.filter((one) => !KEYWORDS.includes(word.text) && isMisspelling(word.text, one))) {
      const isCase = word.text.toLowerCase() === keyword;
      const wording = {
        id: "misspelled-keyword",
        title: "a misspelled keyword",
        idea: `TypeScript does not know the word ${word.text}. ${isCase ? "Keywords have no capital letters." : "It looks like a misspelled keyword."}`,
        question: `Did you mean ${keyword}?`,
      };
      const cost = distance(word.text.toLowerCase(), keyword) / 4;
      yield { wording, caret: word, text: replaced(text, word, keyword), cost };
    }
  }
}

/** What was pasted once is one slip, so all such characters in the stretch are replaced together. */
export function* pastedRepairs({ text }: Draft): Generator<Repair> {
  const plain = (sign: string): string => PLAIN[sign] ?? (/\p{C}/u.test(sign) ? "" : sign.normalize("NFKC"));
  const typed = (found: string): string =>
    found.length > 1 && PLAIN[found[0]] ? `"${found.slice(1, -1).replaceAll('"', '\\"')}"` : plain(found);
  const code = codeOf(text);
  const pasted = rangesOf(PASTED, text).filter(({ start }) => code[start] === text[start]);
  if (pasted.length === 0) return;
  const [sign] = text.slice(pasted[0].start);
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
  const fixed = pasted.reduceRight((all, one) => replaced(all, one, typed(text.slice(one.start, one.end))), text);
  yield { wording, caret: pasted[0], text: fixed, cost: 0 };
}

/** An await or a yield needs a mark on the first line of the function that it is in. */
export function* headerRepairs({ text, errorAt }: Draft): Generator<Repair> {
  const [word] = /^(await|yield)\b/.exec(text.slice(errorAt)) ?? [];
  if (!word) return;
  let owner: ts.SignatureDeclaration | undefined;
  walk(parse(text), (node) => {
    const holdsError = node.pos <= errorAt && errorAt < node.end;
    if (holdsError && ts.isFunctionLike(node)) owner = node;
    return holdsError;
  });
  // A function that is given to forEach or the like cannot pause its caller, whatever its first line says.
  if (!owner || ts.isCallExpression(owner.parent)) return;
  const isAwait = word === "await";
  const afterModifiers = (owner as ts.FunctionDeclaration).modifiers?.end;
  const at = isAwait ? (afterModifiers ?? owner.getStart()) : (owner.name?.getStart() ?? owner.getStart());
  const wording = {
    id: "unmarked-function",
    title: "await or yield in an ordinary function",
    idea: `${word} works only inside ${isAwait ? "an async function" : "a generator"}, and this function is an ordinary one.`,
    question: `Which ${isAwait ? "word" : "sign"} is missing on the function's first line?`,
  };
  const caret = { start: errorAt, end: errorAt + word.length };
  yield { wording, caret, text: inserted(text, at, isAwait ? " async " : "*"), cost: 0.3 };
}
