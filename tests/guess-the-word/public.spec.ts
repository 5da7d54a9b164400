import type { Turn } from "gradekit";
import { describe, expect, test } from "vitest";
import * as student from "../../solution/guess-the-word/guess-the-word.js";
import {
  endings,
  extraLines,
  LAST_MISS,
  lostGame,
  mustCost,
  mustKeepSecret,
  mustPassOn,
  mustShowError,
  mustShowOtherError,
  playAfter,
  SECRET,
  SEED,
  saysMore,
  saysMoreThanNumbers,
  WON,
  wonGame,
} from "./game.js";

const quote = ({ shown }: Turn) => JSON.stringify(shown.trim().replace(/\s+/g, " ").slice(-200));

const foundE = () => [0, 0, 0, 1, 0, 0, 0, 0, 1];

describe("isValidGuess", () => {
  test("should accept a lower-case letter", () => {
    expect(student.isValidGuess("g")).toBe(true);
  });

  test("should refuse a capital", () => {
    expect(student.isValidGuess("B")).toBe(false);
  });

  test("should refuse a sign", () => {
    expect(student.isValidGuess("!")).toBe(false);
  });

  test("should refuse a letter with an accent", () => {
    expect(student.isValidGuess("é")).toBe(false);
  });
});

describe("generateArrayOfGuesses", () => {
  test("should give a 0 for each character", () => {
    expect(student.generateArrayOfGuesses("pineapple")).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0]);
  });

  test("should give a shorter array for a shorter word", () => {
    expect(student.generateArrayOfGuesses("fig")).toEqual([0, 0, 0]);
  });
});

describe("checkAndUpdate", () => {
  test.for<[string, string, boolean, number[]]>([
    ["should say false and mark nothing for a miss", "t", false, [0, 0, 0, 1, 0, 0, 0, 0, 1]],
    ["should say true and mark the position of a hit", "i", true, [0, 1, 0, 1, 0, 0, 0, 0, 1]],
    ["should mark every position of the letter", "p", true, [1, 0, 0, 1, 0, 1, 1, 0, 1]],
    ["should say true for a letter that was found before", "e", true, [0, 0, 0, 1, 0, 0, 0, 0, 1]],
  ])("%s", ([, guess, answer, marked]) => {
    const guesses = foundE();
    expect(student.checkAndUpdate("pineapple", guesses, guess)).toBe(answer);
    expect(guesses).toEqual(marked);
  });
});

describe("getWordToDisplay", () => {
  test.for([
    ["should show found letters, and a dash for the others", "t", "---e----e"],
    ["should show the letter just guessed in upper case", "i", "-I-e----e"],
    ["should show the guess at each of its positions", "p", "P--e-PP-e"],
    ["should show a repeated guess in upper case again", "e", "---E----E"],
  ])("%s", ([, guess, display]) => {
    expect(student.getWordToDisplay("pineapple", foundE(), guess)).toBe(display);
  });

  test("should leave the array alone", () => {
    const guesses = foundE();
    expect(student.getWordToDisplay("pineapple", guesses, "p"), "It should return a string.").toBeTypeOf("string");
    expect(guesses).toEqual(foundE());
  });
});

describe("isWordGuessed", () => {
  test("should say true when every element is 1", () => {
    expect(student.isWordGuessed([1, 1, 1])).toBe(true);
  });

  test("should say false while there is a 0", () => {
    expect(student.isWordGuessed([1, 0, 1])).toBe(false);
  });

  test("should leave the array alone", () => {
    const guesses = [1, 1, 0, 1];
    expect(student.isWordGuessed(guesses), "It should return true or false.").toBeTypeOf("boolean");
    expect(guesses).toEqual([1, 1, 0, 1]);
  });
});

describe("play", () => {
  describe("word", () => {
    test("should pass its integer to getRandomWord", async () => {
      mustPassOn(SEED, await wonGame());
    });
  });

  describe("welcome", () => {
    test("should begin by telling the word's length", async () => {
      const welcome = (await wonGame()).turn(0);
      welcome.must(welcome.showsNumber(7), "the word's length, 7");
    });

    test("should begin by telling the 10 lives", async () => {
      const welcome = (await wonGame()).turn(0);
      welcome.must(welcome.showsNumber(10), "the number of lives, 10");
    });

    test("should read nothing before the first guess", async () => {
      if ((await extraLines()).length > 0) (await playAfter([], [])).refuseRead("the first read to be the first guess");
      (await wonGame()).turn(1);
    });
  });

  describe("secret", () => {
    test("should not give the word away", async () => {
      mustKeepSecret(await wonGame(), WON.length);
    });
  });

  describe("prompt", () => {
    test("should show the lives left before every guess", async () => {
      const game = await wonGame();
      for (const [at, { lives }] of WON.slice(0, -1).entries()) {
        const turn = game.turn(at + 1);
        turn.must(turn.showsNumber(lives), `the number of lives left, ${lives}`);
      }
    });
  });

  describe("long input", () => {
    test("should show an error for more than one character", () => mustShowError("ka"));
    test("should take no life for more than one character", () =>
      mustCost(0, ["cd", "ka", "kumquat"], "these errors to cost no life"));
  });

  describe("invalid input", () => {
    test("should show an error for a capital", () => mustShowError("B"));
    test("should have a different message for each of the two errors", () => mustShowOtherError("B"));
    test("should take no life for a character that is not valid", () =>
      mustCost(0, ["C", "3", "!", "é", "K"], "these errors to cost no life"));
  });

  describe("display", () => {
    test.for<[string, number[]]>([
      ["should show the word after a hit", [1, 3, 4, 6, 7]],
      ["should show the word after a miss", [2, 5]],
      ["should show the word after the winning guess", [8]],
    ])("%s", async ([, lines]) => {
      const game = await wonGame();
      for (const line of lines) {
        const [turn, { shows }] = [game.turn(line), WON[line - 1]];
        turn.must(turn.showsText(shows), `the word as ${shows}`);
      }
    });

    test("should show the word after the last miss", async () => {
      const game = await lostGame();
      const turn = game.turn(Math.max(3, Math.min(LAST_MISS, game.linesRead)));
      turn.must(turn.showsText("-u--u--"), "the word as -u--u--");
    });
  });

  describe("end", () => {
    test("should end when the word is complete", async () => {
      (await wonGame()).mustEndAfter(WON.length);
    });

    test("should end at the tenth miss", async () => {
      (await lostGame()).mustEndAfter(LAST_MISS);
    });
  });

  describe("last words", () => {
    test("should congratulate a winner", async () => {
      const { winning, ordinary } = await endings();
      const win = await winning();
      win.must(saysMore(win, ordinary), "a message for the winner");
    });

    test("should tell a loser that the game is lost", async () => {
      const { loss, ordinary } = await endings();
      loss[0].must(
        loss.some((turn) => saysMore(turn, ordinary)),
        "a message that no lives are left",
      );
    });

    test("should tell a winner and a loser different things", async () => {
      const { winning, loss, ordinary } = await endings();
      const win = await winning();
      const lossSaysMore = (others: Turn[]) => loss.some((turn) => saysMore(turn, others));
      // A message that is missing altogether has cost its own check.
      if (!saysMore(win, ordinary) || !lossSaysMore(ordinary)) return;
      win.must(
        saysMore(win, [...ordinary, ...loss]),
        `something that a loser is not told, but a loser sees ${quote(loss[loss.length - 1])}`,
      );
      loss[0].must(lossSaysMore([...ordinary, win]), `a message for the loser alone, but a winner sees ${quote(win)}`);
      loss[0].must(
        saysMoreThanNumbers(win, [...ordinary, ...loss]) ||
          loss.some((turn) => saysMoreThanNumbers(turn, [...ordinary, win])),
        `other words than a winner sees, and not only another number: ${quote(win)}`,
      );
    });

    test("should reveal the word to a loser", async () => {
      const { loss } = await endings();
      loss[0].must(
        loss.some((turn) => turn.showsText(SECRET, { anyCase: true })),
        `the whole word, ${SECRET}`,
      );
    });
  });
});
