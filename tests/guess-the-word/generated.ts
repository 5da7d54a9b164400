import { type Random, seededRandom, type Turn } from "gradekit";
import { getRandomWord } from "../../assignments/guess-the-word/words.js";
import { lostGame, MISSES, mustCost, OPENING, playGame, saysMore, turnAfter } from "./game.js";

export const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
export const PRINTABLE = Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at));
export const NOT_VALID = PRINTABLE.filter((character) => !ALPHABET.includes(character));

/** Each pair of characters, and then longer lines that are made of the same pair. */
export const TOO_LONG = Object.entries({
  cd: [3, 4, 10],
  at: [3, 7, 40],
  mm: [5],
  QK: [6],
  "42": [3],
  "t!": [8],
}).flatMap(([pair, lengths]) => [2, ...lengths].map((length) => pair.repeat(length).slice(0, length)));

export function displayOf(word: string, found: string, guess: string) {
  return [...word]
    .map((letter) => (letter === guess ? letter.toUpperCase() : found.includes(letter) ? letter : "-"))
    .join("");
}

function shuffled<Item>(items: Iterable<Item>, random: Random) {
  const rest = [...items];
  return rest.map(() => 0).map(() => rest.splice(random.integer(0, rest.length - 1), 1)[0]);
}

/** A game in which no guess is repeated or an error, since those have their own rules. Ten misses lose it. */
function planGame(seed: number, missesFrom: string, misses: number) {
  const [random, word] = [seededRandom(seed), getRandomWord(seed)];
  const wrong = [...missesFrom].filter((letter) => !word.includes(letter)).slice(0, misses);
  const [lastHit, ...hits] = shuffled(new Set(word), random);
  const last = misses === 10 ? wrong.splice(-1) : [lastHit];
  return { seed, word, input: [...shuffled([...hits, ...wrong], random), ...last] };
}

/** Between them, these guess every letter. The words are the longest, the shortest and one in between. */
const PLANS = {
  close: planGame(86, ALPHABET, 9),
  lost: planGame(57, [...ALPHABET].reverse().join(""), 10),
  flawless: planGame(11, "", 0),
};

export async function generatedGame(name: keyof typeof PLANS) {
  const { seed, word, input } = PLANS[name];
  const game = await playGame(input, word, seed);
  game.turn(2);
  const moves = game.turns.slice(1).map((turn, at) => ({
    turn,
    shows: displayOf(word, input.slice(0, at).join(""), input[at]),
    lives: 10 - input.slice(0, at + 1).filter((guess) => !word.includes(guess)).length,
  }));
  return { game, word, input, moves };
}

export async function generatedGames() {
  return [await generatedGame("close"), await generatedGame("lost"), await generatedGame("flawless")];
}

/** Its misses are the letters that no other lost game tries. */
export function mustCountEveryMiss() {
  return mustCost(
    7,
    shuffled("uukttkilnwwyz", seededRandom(3)),
    "the 7 misses among these guesses to cost a life each",
  );
}

/** Lives that are miscounted have cost their own rule, and would also spoil what these games show and where they end. */
export async function gamesIfLivesAreRight() {
  const games = await generatedGames();
  return mustCountEveryMiss().then(
    () => games,
    () => [],
  );
}

/** What only goes wrong with more lines than this is a game that cannot go on for long, which has its own check. */
const FEW_LINES = 5;

/** Tries all the lines in one game, which is quick. If that fails, it is halved, so that the student sees few of them. */
export async function mustHoldFor(lines: string[], must: (lines: string[]) => Promise<void>) {
  try {
    await must(lines);
  } catch (failure) {
    const middle = lines.length >> 1;
    for (const half of middle > 0 ? [lines.slice(0, middle), lines.slice(middle)] : []) await mustHoldFor(half, must);
    if (lines.length <= FEW_LINES) throw failure;
  }
}

/** Each line gets a message, costs no life and reveals nothing. Gives one turn for each thing that was shown. */
export async function mustBeErrors(lines: string[]): Promise<Turn[]> {
  const [plain, hit] = [await lostGame(), await turnAfter("u")];
  const game = await playGame([...OPENING, ...lines, ...MISSES]);
  const turns = lines.map((_, at) => game.turn(OPENING.length + at + 1));
  const errors = [...new Map(turns.map((turn) => [turn.shown, turn])).values()];
  for (const error of errors)
    error.must(saysMore(error, [plain.turn(OPENING.length)]) || saysMore(error, [hit]), "an error message");
  await mustCost(0, lines, "no life to be lost for an error");
  const next = game.turn(OPENING.length + lines.length + 1);
  if (plain.turn(OPENING.length + 1).showsText("-u--u--"))
    next.must(next.showsText("-u--u--"), "the word as -u--u--, since an error reveals nothing");
  return errors;
}
