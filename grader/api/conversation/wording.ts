import { replaceNumbers } from "./numbers.js";

/** Ways to compare what a program shows without knowing its words, or its language. */

const WORD = /\p{L}[\p{L}\p{M}]*/gu;
const SIGNS = /[^\s\p{L}]+/gu;

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** What varies breaks the line, so that no pair of words and no sentence reaches across it. */
function brokenAt(varying: readonly RegExp[], text: string): string {
  return varying.reduce((rest, pattern) => rest.replace(pattern, "\n"), text);
}

/** Leaves what a wanted text is made of, so that blanks, quotes and a frame around its characters do not matter. */
export function holdsText(shown: string, wanted: string): boolean {
  const bare = (text: string): string =>
    text.replace(/[^\p{L}\p{N}]/gu, (character) =>
      /\S/.test(character) && wanted.includes(character) ? character : "",
    );
  return bare(shown).includes(bare(wanted));
}

/**
 * The words and signs of a text, and its pairs of neighbouring words: "You found the word" has no word that "You found
 * a letter. Guess the word" lacks, but it has a pair. All numbers count as one word, but for zero, which says something.
 */
export function phrasesIn(text: string, varying: readonly RegExp[]): Set<string> {
  const steady = brokenAt(varying, text);
  const phrases = new Set<string>();
  for (const line of new Set(replaceNumbers(steady, (value) => (value === 0 ? " zero " : " number ")).split("\n"))) {
    const words = line.match(WORD) ?? [];
    for (const [at, word] of words.entries()) phrases.add(word).add(at === 0 ? word : `${words[at - 1]} ${word}`);
    for (const signs of line.match(SIGNS) ?? []) phrases.add(signs);
  }
  return phrases;
}

/** Finds an echo of what was typed, in either case. Letters count only where they are no part of a longer word. */
export function echoOf(typed: string): RegExp {
  const isWord = /^\p{Cased}+$/u.test(typed);
  return new RegExp(isWord ? `(?<!\\p{Cased})${typed}(?!\\p{Cased})` : escaped(typed), "giu");
}

/** Drops every character that either input has. Whole or in part, no echo survives that, and different messages do. */
export function sameButForEchoes(first: string, second: string, inputs: string): boolean {
  const dropped = new Set(inputs.toLowerCase());
  const rest = (text: string): string =>
    [...text.toLowerCase()].filter((character) => !dropped.has(character) && /\S/.test(character)).join("");
  return rest(first) === rest(second);
}

/** The words of each sentence, without numbers, what varies, and words that may be an echo of what was typed. */
export function sentencesIn(text: string, typed: string, varying: readonly RegExp[]): string[] {
  const echoes = new Set(typed.toLowerCase().match(WORD));
  return (
    replaceNumbers(brokenAt(varying, text), () => " ")
      .split(/[\n.,:;!?]/)
      .map((sentence) => (sentence.match(/\p{L}{2,}/gu) ?? []).filter((word) => !echoes.has(word.toLowerCase())))
      .filter((words) => words.length > 0)
      // Each word has a blank of its own on either side, so a search for a sentence finds only whole words.
      .map((words) => ` ${words.join("  ")} `)
  );
}

/** Whether some sentence comes more often in `own` than in each of the others, alone or as part of a longer one. */
export function hasExtraSentence(own: readonly string[], others: readonly string[][]): boolean {
  const [ownText, ...otherTexts] = [own, ...others].map((sentences) => sentences.join(""));
  const times = (sentence: string, text: string): number => text.split(sentence).length - 1;
  return own.some((sentence) => otherTexts.every((text) => times(sentence, text) < times(sentence, ownText)));
}
