import { Scanner } from "./scanner.js";
import { getRandomWord } from "./words.js";

const STARTING_LIVES = 10;

/**
 * Says whether a character may be guessed: only the lower-case letters a to z may.
 *
 * For "g" it gives true. For "B", "!" and "é" it gives false.
 */
export function isValidGuess(guess: string): boolean {
  return guess >= "a" && guess <= "z";
}

/**
 * Makes a new array with a 0 for each character of the word. A 0 means "not found yet".
 *
 * For "pineapple" it gives [0, 0, 0, 0, 0, 0, 0, 0, 0].
 */
export function generateArrayOfGuesses(word: string): number[] {
  return new Array<number>(word.length).fill(0);
}

/**
 * Puts a 1 in guesses at every position where the word has the guess, and says whether there was one.
 * It changes the array that it is given.
 *
 * With "pineapple", [0, 0, 0, 1, 0, 0, 0, 0, 1] and "p" it gives true,
 * and the array becomes [1, 0, 0, 1, 0, 1, 1, 0, 1].
 */
export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean {
  let isInWord = false;
  for (let position = 0; position < word.length; position++) {
    if (word[position] === guess) {
      guesses[position] = 1;
      isInWord = true;
    }
  }
  return isInWord;
}

/**
 * Gives the word as the player sees it: the letter just guessed in upper case, whether or not the
 * array has been updated yet; letters found earlier in lower case; and "-" for the rest.
 * It leaves the array as it is.
 *
 * With "pineapple", [0, 0, 0, 1, 0, 0, 0, 0, 1] and "p" it gives "P--e-PP-e".
 */
export function getWordToDisplay(word: string, guesses: number[], guess: string): string {
  let display = "";
  for (let position = 0; position < word.length; position++) {
    // The guess comes first, because its mark may still be 0.
    if (word[position] === guess) {
      display += guess.toUpperCase();
    } else if (guesses[position] === 1) {
      display += word[position];
    } else {
      display += "-";
    }
  }
  return display;
}

/**
 * Says whether the whole word has been found, which is when every element is 1.
 *
 * For [1, 1, 1] it gives true. For [1, 0, 1] it gives false.
 */
export function isWordGuessed(guesses: number[]): boolean {
  return guesses.every((mark) => mark === 1);
}

/**
 * Plays one game, from the welcome to the win or the loss, using all five functions above.
 * The handout lists the steps.
 */
export function play(seed: number): void {
  const scanner = new Scanner();
  const word = getRandomWord(seed);
  const guesses = generateArrayOfGuesses(word);
  let lives = STARTING_LIVES;
  console.log(`Welcome! My word has ${word.length} letters, and you have ${lives} lives.`);

  while (lives > 0 && !isWordGuessed(guesses)) {
    process.stdout.write(`Lives left: ${lives}. Your guess: `);
    const guess = scanner.next();
    if (guess.length > 1) {
      console.log("Please type a single character.");
    } else if (!isValidGuess(guess)) {
      console.log("Please type a lower-case letter, from a to z.");
    } else {
      if (!checkAndUpdate(word, guesses, guess)) {
        lives--;
      }
      console.log(getWordToDisplay(word, guesses, guess));
    }
  }

  if (isWordGuessed(guesses)) {
    console.log("Congratulations, you found the word!");
  } else {
    console.log(`You have no lives left. The word was ${word}.`);
  }
}
