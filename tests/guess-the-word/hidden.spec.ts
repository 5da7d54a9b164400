import { seededRandom } from "gradekit";
import { describe, expect, test } from "vitest";
import * as student from "../../solution/guess-the-word/guess-the-word.js";
import {
  endings,
  LAST_MISS,
  lostGame,
  MISSES,
  mustCost,
  mustDifferFromLongInput,
  mustKeepSecret,
  mustPassOn,
  mustShowError,
  mustShowOtherError,
  OPENING,
  playGame,
  saysMore,
  turnAfter,
} from "./game.js";
import {
  ALPHABET,
  displayOf,
  gamesIfLivesAreRight,
  generatedGame,
  generatedGames,
  mustBeErrors,
  mustCountEveryMiss,
  mustHoldFor,
  NOT_VALID,
  TOO_LONG,
} from "./generated.js";

/** A guess, with the word and the letters that were found before it. */
interface Move {
  word: string;
  found: string;
  guess: string;
}

function marksOf(word: string, found: string) {
  return [...word].map((letter) => (found.includes(letter) ? 1 : 0));
}

/** Words from a few letters, so that letters repeat and about half of all guesses hit. */
function generatedTurns(seed: number): Move[] {
  const random = seededRandom(seed);
  return Array.from({ length: 6 }, () => {
    const letters = random.text(ALPHABET, 6);
    return {
      word: random.text(letters, random.integer(2, 12)),
      found: random.text(letters, 2),
      guess: random.pick(letters),
    };
  });
}

describe("isValidGuess", () => {
  test.for<[string, string, boolean]>([
    ["should accept the first letter of the alphabet", "a", true],
    ["should accept the last letter of the alphabet", "z", true],
    ["should accept every letter in between", ALPHABET.slice(1, -1), true],
    ["should refuse other capitals", ALPHABET.toUpperCase(), false],
    ["should refuse digits and other signs", NOT_VALID.join("").replace(/[A-Z`{]/g, ""), false],
    ["should refuse what lies just outside a to z", "`{ßñяα", false],
  ])("%s", ([, characters, answer]) => {
    for (const character of characters) expect(student.isValidGuess(character)).toBe(answer);
  });
});

describe("generateArrayOfGuesses", () => {
  test("should work for words of any length", () => {
    for (const word of ["a", "ox", "banana", "mississippi", "counterrevolutionaries"]) {
      expect(student.generateArrayOfGuesses(word)).toEqual(marksOf(word, ""));
    }
  });

  test("should give a new array each time", () => {
    const first = student.generateArrayOfGuesses("melon");
    expect(first).toEqual([0, 0, 0, 0, 0]);
    const second = student.generateArrayOfGuesses("melon");
    expect(second, "Called twice, it gave the very same array both times.").not.toBe(first);
    expect(second).toEqual([0, 0, 0, 0, 0]);
  });
});

describe("checkAndUpdate", () => {
  function expectUpdate({ word, found, guess }: Move) {
    const guesses = marksOf(word, found);
    expect(student.checkAndUpdate(word, guesses, guess)).toBe(word.includes(guess));
    expect(guesses).toEqual(marksOf(word, found + guess));
  }

  test.for<[string, Move]>([
    ["should find a letter at the start of the word", { word: "zebra", found: "", guess: "z" }],
    ["should find a letter at the end of the word", { word: "walnut", found: "a", guess: "t" }],
    ["should mark letters that stand side by side", { word: "bookkeeper", found: "k", guess: "e" }],
    ["should keep the marks of other letters", { word: "banana", found: "ba", guess: "n" }],
    ["should say false for a miss, however much is found", { word: "kiwi", found: "kiw", guess: "a" }],
  ])("%s", ([, turn]) => expectUpdate(turn));

  test("should work for generated words", () => {
    for (const turn of [{ word: "a", found: "", guess: "a" }, ...generatedTurns(1)]) expectUpdate(turn);
  });
});

describe("getWordToDisplay", () => {
  function expectDisplay({ word, found, guess }: Move) {
    expect(student.getWordToDisplay(word, marksOf(word, found), guess)).toBe(displayOf(word, found, guess));
  }

  test.for<[string, Move]>([
    ["should show only dashes before anything is found", { word: "walnut", found: "", guess: "z" }],
    ["should show the guess once the array is updated", { word: "banana", found: "ba", guess: "a" }],
    ["should show a guess at the end of the word", { word: "quiz", found: "q", guess: "z" }],
    ["should show a complete word", { word: "kiwi", found: "kiw", guess: "w" }],
  ])("%s", ([, turn]) => expectDisplay(turn));

  test("should work for generated words", () => {
    for (const turn of [{ word: "a", found: "", guess: "a" }, ...generatedTurns(2)]) expectDisplay(turn);
  });
});

describe("isWordGuessed", () => {
  test.for<[string, number[][], boolean]>([
    ["should say true for a complete word of any length", [[1], [1, 1], new Array(14).fill(1)], true],
    [
      "should notice a 0 at either end",
      [
        [0, 1, 1, 1],
        [1, 1, 1, 0],
      ],
      false,
    ],
    [
      "should say false however many letters are missing",
      [[0], [0, 0, 0, 0], [1, 0, 0, 1], [...new Array(12).fill(1), 0, 1]],
      false,
    ],
  ])("%s", ([, arrays, answer]) => {
    for (const guesses of arrays) expect(student.isWordGuessed([...guesses])).toBe(answer);
  });
});

describe("play", () => {
  async function mustRevealNothing(lines: string[]) {
    const game = await playGame([...OPENING, ...lines, "m"]);
    game.turn(OPENING.length + lines.length + 1);
    for (const turn of game.turns.slice(OPENING.length + 1)) {
      const revealed = ["ku--u", "kum-u", "u--ua", "um-ua"].some((start) => turn.showsText(start, { anyCase: true }));
      turn.must(!revealed, "no letter to be revealed by input that was an error");
    }
  }

  const otherGame = () => playGame([..."xzccibunh"], "zucchini", 0);

  describe("word", () => {
    test("should pass on any integer", async () => {
      mustPassOn(0, await otherGame());
      mustPassOn(-4321, await playGame(["u"], "kumquat", -4321));
    });
  });

  describe("welcome", () => {
    test("should tell the length of any word", async () => {
      const welcome = (await otherGame()).turn(0);
      welcome.must(welcome.showsNumber(8), "the word's length, 8");
      for (const { game, word } of await generatedGames())
        game.turn(0).must(game.turn(0).showsNumber(word.length), `the word's length, ${word.length}`);
    });
  });

  describe("secret", () => {
    test("should keep the word secret through misses and errors", async () => {
      mustKeepSecret(await lostGame(), LAST_MISS);
      mustKeepSecret(await playGame([...OPENING, "ka", "at", "m"]), 5);
      mustKeepSecret(await playGame([...OPENING, "K", "A", "m"]), 5);
    });
  });

  describe("prompt", () => {
    test("should count the lives down to the last", async () => {
      const game = await lostGame();
      game.turn(OPENING.length + 1);
      for (const turn of game.turns.slice(OPENING.length, Math.min(LAST_MISS, game.linesRead))) {
        const lives = LAST_MISS - turn.index;
        turn.must(turn.showsNumber(lives), `the number of lives left, ${lives}`);
      }
    });

    test("should show the lives all through generated games", async () => {
      for (const { moves } of await gamesIfLivesAreRight()) {
        for (const { turn, lives } of moves.slice(0, -1))
          turn.must(turn.showsNumber(lives), `the number of lives left, ${lives}`);
      }
    });

    test("should show the lives again after an error", async () => {
      for (const line of ["ka", "B"]) {
        const game = await playGame([...OPENING, line]);
        // A game that has ended asks nothing, so what is wrong with it is that it gets no further.
        const turn = game.turn(OPENING.length + (game.hasEnded ? 2 : 1));
        // An error that wrongly costs a life is another rule's business.
        turn.must(turn.showsNumber(9) || turn.showsNumber(8), "the number of lives left, 9");
      }
    });
  });

  describe("long input", () => {
    test("should reveal nothing for more than one character", () => mustRevealNothing(["ka", "at"]));

    test("should treat input of any length above one as too long", () =>
      mustHoldFor(TOO_LONG, async (lines) => {
        const errors = await mustBeErrors(lines);
        const { turns } = await playGame([...OPENING, "%"]);
        const invalid = turns[OPENING.length + 1];
        for (const error of errors.filter((one) => invalid && one.saysTheSameAs(invalid))) {
          // One message for both kinds of error is another rule's business.
          const pair = await turnAfter(`${error.typed}`.slice(0, 2));
          const usual = await turnAfter("ka");
          error.must(
            pair.saysTheSameAs(invalid) && (usual.saysTheSameAs(invalid) || pair.saysTheSameAs(usual)),
            "the error message for more than one character",
          );
        }
      }));
  });

  describe("invalid input", () => {
    test("should show its own error for a digit and for a sign", async () => {
      for (const line of ["3", "%"]) {
        await mustShowError(line);
        await mustShowOtherError(line);
      }
    });
    test("should reveal nothing for a capital", () => mustRevealNothing(["K", "A"]));

    test("should treat every other character on the keyboard as not valid", () =>
      mustHoldFor(NOT_VALID, async (lines) => {
        for (const error of await mustBeErrors(lines)) await mustDifferFromLongInput(error);
      }));
  });

  describe("display", () => {
    test("should show the word after a first miss and after a repeated guess", async () => {
      const game = await otherGame();
      for (const [at, shows] of ["--------", "Z-------", "z-CC----", "z-CC----", "z-cc-I-I"].entries()) {
        const turn = game.turn(at + 1);
        turn.must(turn.showsText(shows), `the word as ${shows}`);
      }
      const repeatedMiss = await turnAfter("b");
      repeatedMiss.must(repeatedMiss.showsText("-u--u--"), "the word as -u--u--");
    });

    test("should show the word all through generated games", async () => {
      for (const { moves } of await generatedGames()) {
        for (const { turn, shows } of moves) turn.must(turn.showsText(shows), `the word as ${shows}`);
      }
    });
  });

  describe("lives", () => {
    test("should take a life for a repeated miss, every time", () =>
      mustCost(2, ["b", "b"], "these repeated misses to cost a life each"));
    test("should take no life for a hit, even a repeated one", () =>
      mustCost(0, ["u", "k", "k"], "these hits to cost no life"));
    test("should count the lives when hits and misses are repeated in any order", () => mustCountEveryMiss());
  });

  describe("end", () => {
    test("should let a player win with the last life", async () => {
      const nineMisses = [...OPENING, ...MISSES.slice(0, 8), ..."tkqam"];
      const game = await playGame(nineMisses);
      game.mustEndAfter(nineMisses.length);
      const { winning, loss, ordinary } = await endings();
      const [win, usual] = [game.lastTurn, [...ordinary, ...loss]];
      if (saysMore(await winning(), usual)) win.must(saysMore(win, usual), "the message for a winner");
    });

    test("should end generated games at the right guess", async () => {
      for (const { game, input } of await gamesIfLivesAreRight()) game.mustEndAfter(input.length);
    });

    test("should go on for as long as there are lives and letters left", async () => {
      // A repeated hit that costs a life is another rule's business.
      const repeated = await playGame([...OPENING, "u", "k", "k", ...MISSES]);
      repeated.turn(OPENING.length + 1);
      if (repeated.linesRead !== (await lostGame()).linesRead + 3) return;
      (await playGame([..."ukt".repeat(35)])).turn(105);
    });
  });

  describe("last words", () => {
    test("should have the right ending for other games", async () => {
      const lost = await generatedGame("lost");
      // Where a game ends is another rule's business.
      const end = lost.game.lastTurn;
      if (lost.game.hasEnded) end.must(end.showsText(lost.word, { anyCase: true }), `the whole word, ${lost.word}`);
      const flawless = await playGame([..."utkqam"]);
      const { loss, ordinary } = await endings();
      const win = flawless.lastTurn;
      if (flawless.hasEnded) win.must(saysMore(win, [...ordinary, ...loss]), "the message for a winner");
    });
  });
});
