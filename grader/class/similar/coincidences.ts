import { distance } from "fastest-levenshtein";
import { meaningOf } from "../../model/failure-kinds.js";
import { mistakeKey, problemsOf } from "../../model/problems.js";
import type { Result } from "../../model/result.js";
import type { Coincidence } from "../../model/similarity.js";
import { piecesOf } from "../../support/source-text.js";
import { clip, oneLine } from "../../support/text.js";
import { type Census, holdersOf } from "./rarity.js";

/** A thing is rare if no more than two submissions have it, or no more than this share of a large class. */
const RARE_SHARE = 0.02;

/** Shorter comments and messages are the same by chance, and so are near spellings of shorter words. */
const FEWEST_WORDS = 4;
const LONG_WORD = /\p{Lu}?\p{Ll}{6,30}/gu;

/** A word that this many use is taken to be rightly spelled. */
const USERS_OF_A_REAL_WORD = 3;

const MOST_OF_A_KIND = 3;
const LONGEST_TEXT = 160;

type Files = Record<string, string>;
type Oddity = [key: string, shown: Omit<Coincidence, "sharedBy">];

function mistakesIn(result: Result): Oddity[] {
  return problemsOf(result).flatMap((problem): Oddity[] => {
    if (meaningOf(problem.failure).isAbsent) return [];
    const { cause, mistake, headline } = problem.failure;
    const key = mistakeKey(problem);
    const title = cause?.title ?? mistake?.title;
    return [[key, { kind: "mistake", text: title ? `${headline} (${title})` : headline }]];
  });
}

function wordingIn(files: Files): Oddity[] {
  const pieces = Object.values(files).flatMap((source) => [...piecesOf(source)]);
  const phrases = pieces.flatMap(({ text, kind }) =>
    (kind ? text.split("\n") : []).flatMap((line): Oddity[] => {
      const words = line.toLowerCase().match(/\p{Ideographic}|[\p{L}\p{N}]+/gu) ?? [];
      const shown = { kind: kind === "comment" ? kind : "text", text: line.trim() } as const;
      return words.length < FEWEST_WORDS ? [] : [[`${kind} ${words.join(" ")}`, shown]];
    }),
  );
  const words = new Set(Object.values(files).join("\n").match(LONG_WORD));
  return [...phrases, ...[...words].map((text): Oddity => [text.toLowerCase(), { kind: "spelling", text }])];
}

/** One letter is added, dropped or changed, or two are swapped. Another beginning or ending makes another word. */
function isTypoFor(typed: string, word: string): boolean {
  if (typed[0] !== word[0] || typed.at(-1) !== word.at(-1) || Math.abs(typed.length - word.length) > 1) return false;
  const edits = distance(typed, word);
  return edits === 1 || (edits === 2 && [...typed].sort().join() === [...word].sort().join());
}

/** Gives a function that lists the rare mistakes, comments, messages and misspellings that two submissions share. */
export function coincidenceFinder(
  work: readonly { files: Files; result: Result }[],
  starters: Files[],
  census: Census,
): (one: number, other: number) => Coincidence[] {
  const inStarter = new Map(starters.flatMap(wordingIn));
  const oddities = work.map(({ files, result }) => new Map([...mistakesIn(result), ...wordingIn(files)]));
  const holders = holdersOf(oddities.map((own) => own.keys()));
  const counts = new Map([...holders].map(([key, some]) => [key, Math.round(census.countOf(some))]));
  // The class is the dictionary, so this works in any language.
  const realWords = [...counts.keys()].filter(
    (key) => /^\p{L}+$/u.test(key) && (inStarter.has(key) || (counts.get(key) ?? 0) >= USERS_OF_A_REAL_WORD),
  );
  const isRare = (key: string): boolean =>
    !inStarter.has(key) &&
    (holders.get(key)?.length ?? 0) > 1 &&
    (counts.get(key) ?? 0) <= Math.max(2, RARE_SHARE * census.total);
  const isMisspelled = (key: string): boolean =>
    realWords.some((word) => isTypoFor(key, word) && (counts.get(word) ?? 0) > (counts.get(key) ?? 0));
  const rare = oddities.map((own) =>
    [...own].filter(([key, { kind }]) => isRare(key) && (kind !== "spelling" || isMisspelled(key))),
  );
  return (one, other) => {
    const shared = rare[one].filter(([key]) => oddities[other].has(key));
    return (["mistake", "spelling", "comment", "text"] as const).flatMap((kind) =>
      shared
        .filter(([, shown]) => shown.kind === kind)
        .slice(0, MOST_OF_A_KIND)
        .map(([key, { text }]) => ({
          kind,
          text: clip(oneLine(text), LONGEST_TEXT),
          sharedBy: holders.get(key)?.length ?? 2,
        })),
    );
  };
}
