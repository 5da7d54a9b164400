import { type Conversation, converse, type Turn } from "gradekit";
import { getRandomWord } from "../../assignments/guess-the-word/words.js";
import * as student from "../../solution/guess-the-word/guess-the-word.js";

// No message is likely to hold this word, and it is not 10 letters long.
export const SECRET = "kumquat";

/** The word on display, in any state and however it is spaced. The z is for the word that outlasts it, below. */
export const DISPLAY = new RegExp(
  ["k", "u", "m", "q", "uz", "a", "t"].map((letters) => `[${letters}-]`).join("[^\\p{L}\\p{N}\\n-]{0,4}"),
  "giu",
);

// Out of order, so that a list of the letters tried spells nothing. No y or n, which could answer a question.
export const MISSES = [..."cdefghjoprsvx"];

/** One hit and one miss, which leave 9 lives. */
export const OPENING = ["u", "b"];

export const WON = [
  { typed: "u", shows: "-U--U--", lives: 10 },
  { typed: "b", shows: "-u--u--", lives: 9 },
  { typed: "t", shows: "-u--u-T", lives: 9 },
  { typed: "k", shows: "Ku--u-t", lives: 9 },
  { typed: "c", shows: "ku--u-t", lives: 8 },
  { typed: "q", shows: "ku-Qu-t", lives: 8 },
  { typed: "a", shows: "ku-quAt", lives: 8 },
  { typed: "m", shows: "kuMquat", lives: 8 },
];

/** The lost game has misses to spare, to see where a game with too many lives would end. */
export const LAST_MISS = 11;

/** The integer that really gives this word, if there is one, so that a student can play the same game. */
function seedOf(word: string) {
  for (let seed = 1; seed < 200; seed++) if (getRandomWord(seed) === word) return seed;
  return 7;
}

export const SEED = seedOf(SECRET);

/** The word is fixed whatever integer play passes on, so that a mistake there costs only its own rule. */
export function playAfter(prelude: string[], input: string[], word = SECRET, seed = SEED) {
  return converse(student.play, { args: [seed], prelude, input, answers: { getRandomWord: word } });
}

let extra: Promise<string[]> | undefined;

/** The lines that a game reads before its first guess, as for a name or "Press Enter". A right game has none. */
export function extraLines() {
  extra ??= findExtraLines();
  return extra;
}

async function findExtraLines() {
  const guesses = WON.map(({ typed }) => typed);
  const showsGuesses = ({ turns }: Conversation) =>
    WON.slice(0, 3).every(({ shows }, at) => turns[at + 1]?.showsText(shows, { anyCase: true }));
  const endsAfter = (lines: number, game: Conversation) => game.hasEnded && game.linesRead === lines;
  const plain = await playAfter([], guesses);
  // A game that asks "Ready?" may end at once on any answer but y.
  const hasPlayed = plain.hasEnded && plain.linesRead > 2;
  if (hasPlayed || plain.hasCrashed || showsGuesses(plain)) return [];
  // A y will do for a name, for Enter and for "Are you ready?".
  for (const prelude of [["y"], ["y", "y"]]) {
    const won = await playAfter(prelude, guesses);
    if (showsGuesses(won)) return prelude;
    if (endsAfter(WON.length, won) && endsAfter(LAST_MISS, await playAfter(prelude, [...OPENING, ...MISSES])))
      return prelude;
  }
  return [];
}

/** An extra read is answered first, so that it costs only its own check. */
export async function playGame(input: string[], word = SECRET, seed = word === SECRET ? SEED : seedOf(word)) {
  return playAfter(await extraLines(), input, word, seed);
}

export function wonGame(word = SECRET) {
  return playGame(
    WON.map(({ typed }) => typed),
    word,
  );
}

export function lostGame() {
  return playGame([...OPENING, ...MISSES]);
}

/** The turn after the opening and one more line. Such turns differ only through that line. */
export async function turnAfter(line: string) {
  return (await playGame([...OPENING, line])).turn(OPENING.length + 1);
}

export function mustPassOn(seed: number, game: Conversation) {
  const given = game.callsTo("getRandomWord").map(([value]) => value);
  const seen =
    given.length === 0 ? "it was never called" : `it was given ${[...new Set(given)].map(String).join(" and ")}`;
  game.turn(0).must(given.length > 0 && given.every((value) => value === seed), `getRandomWord(${seed}), but ${seen}`);
}

export function mustKeepSecret(game: Conversation, lastLine: number) {
  game.turn(2);
  for (const turn of game.turns.slice(0, Math.min(lastLine, game.linesRead))) {
    turn.must(!turn.showsText(SECRET, { anyCase: true }), "the word to stay secret until the game is over");
  }
}

/** The word on display changes from turn to turn, and is no message. */
export function saysMore(turn: Turn, others: Turn[]) {
  return turn.showsMessageBeyond(others, [DISPLAY]);
}

const NUMBER = /\p{Nd}+|\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten)\b/giu;

export function saysMoreThanNumbers(turn: Turn, others: Turn[]) {
  return turn.showsMessageBeyond(others, [DISPLAY, NUMBER]);
}

/** An error message is whatever a turn says beyond the prompt, which both a hit and a miss end with. */
export async function mustShowError(line: string) {
  const [miss, hit, error] = [(await lostGame()).turn(OPENING.length), await turnAfter("u"), await turnAfter(line)];
  error.must(
    [miss, hit].some((ordinary) => saysMore(error, [ordinary])),
    "an error message",
  );
}

export async function mustShowOtherError(line: string) {
  await mustDifferFromLongInput(await turnAfter(line));
}

export async function mustDifferFromLongInput(invalid: Turn) {
  const differsFrom = async (long: string) => !invalid.saysTheSameAs(await turnAfter(long));
  // The letters of the input are not compared, and they may be all that tells two messages apart.
  invalid.must(
    (await differsFrom("ka")) || (await differsFrom("mq")),
    "another error message than the one for more than one character",
  );
}

/** A game that reads on after the win has paid for that already, so its message may come when it does end. */
async function winningTurn(won: Conversation, ordinary: Turn[]) {
  const onTime = won.turn(WON.length);
  if (won.hasEnded || saysMore(onTime, ordinary)) return onTime;
  const longer = await playGame([...WON.map(({ typed }) => typed), ...MISSES]);
  return longer.hasEnded ? longer.lastTurn : onTime;
}

/** The last turn of a win, the turns that end a loss, and the ordinary turns that neither ending should look like. */
export async function endings() {
  const [won, lost] = [await wonGame(), await lostGame()];
  // With this word the same guesses do not win yet, which shows what the last hit would have said anyway.
  const unfinished = await wonGame("kumqzat");
  const lostAt = Math.min(LAST_MISS, lost.linesRead);
  const ordinary = [...won.turns.slice(1, WON.length), ...lost.turns.slice(1, lostAt)];
  if (!unfinished.hasEnded) ordinary.push(...unfinished.turns.slice(WON.length));
  lost.turn(OPENING.length + 1);
  return { winning: () => winningTurn(won, ordinary), loss: lost.turns.slice(lostAt), ordinary };
}

/** Counts lives by how many misses it then takes to lose, so that it does not matter what is shown. */
export async function mustCost(lives: number, lines: string[], expected: string) {
  const [plain, game] = [await lostGame(), await playGame([...OPENING, ...lines, ...MISSES])];
  const turn = game.turn(OPENING.length + lines.length);
  const cost = plain.linesRead + lines.length - game.linesRead;
  const endedOnThem = game.hasEnded && game.lastTurn === turn;
  const seen = endedOnThem
    ? "the game ended here"
    : cost < 0
      ? "the game then went on for longer"
      : `together they cost ${cost}`;
  if (plain.hasEnded) turn.must(cost === lives, `${expected}, but ${seen}`);
  else turn.must(turn.showsNumber(9 - lives), `${expected}, which leaves ${9 - lives}`);
}
