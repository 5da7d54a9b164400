import { Scanner } from "./scanner.js";
import { getRandomWord } from "./words.js";

/**
 * Says whether a character may be guessed: only the lower-case letters a to z may.
 *
 * For "g" it gives true. For "B", "!" and "é" it gives false.
 */
export function isValidGuess(guess: string): boolean {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/**
 * Makes a new array with a 0 for each character of the word. A 0 means "not found yet".
 *
 * For "pineapple" it gives [0, 0, 0, 0, 0, 0, 0, 0, 0].
 */
export function generateArrayOfGuesses(word: string): number[] {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/**
 * Puts a 1 in guesses at every position where the word has the guess, and says whether there was one.
 * It changes the array that it is given.
 *
 * With "pineapple", [0, 0, 0, 1, 0, 0, 0, 0, 1] and "p" it gives true,
 * and the array becomes [1, 0, 0, 1, 0, 1, 1, 0, 1].
 */
export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/**
 * Gives the word as the player sees it: the letter just guessed in upper case, whether or not the
 * array has been updated yet; letters found earlier in lower case; and "-" for the rest.
 * It leaves the array as it is.
 *
 * With "pineapple", [0, 0, 0, 1, 0, 0, 0, 0, 1] and "p" it gives "P--e-PP-e".
 */
export function getWordToDisplay(word: string, guesses: number[], guess: string): string {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/**
 * Says whether the whole word has been found, which is when every element is 1.
 * It leaves the array as it is.
 *
 * For [1, 1, 1] it gives true. For [1, 0, 1] it gives false.
 */
export function isWordGuessed(guesses: number[]): boolean {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/**
 * Plays one game, from the welcome to the win or the loss, using all five functions above.
 * The handout lists the steps.
 */
export function play(seed: number): void {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}
