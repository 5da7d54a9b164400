/**
 * Makes the key, which is the solved puzzle: the phrase in upper case, with a blank after every
 * character, even after a blank. It is twice as long as the phrase.
 *
 * For "Hi Ho!" it gives the 12 characters "H I   H O ! ".
 */
export function createKey(phrase: string): string {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/**
 * Makes the unsolved puzzle: "_" for each letter and any other character as it is, each followed
 * by a blank. It is twice as long as the phrase.
 *
 * For "Ho!" it gives ["_", " ", "_", " ", "!", " "].
 */
export function createPuzzle(phrase: string): string[] {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/**
 * Says whether the puzzle is solved: it is as long as the key, and all their characters agree.
 *
 * With "H O ! " and ["H", " ", "O", " ", "!", " "] it gives true.
 */
export function isSolved(key: string, puzzle: string[]): boolean {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}

/**
 * Wherever the key has the guessed letter, puts it in the puzzle in upper case. The guess may be
 * in either case. It changes the array that it is given, and returns nothing.
 *
 * With "h", "H O ! " and ["_", " ", "_", " ", "!", " "], the array becomes ["H", " ", "_", " ", "!", " "].
 */
export function checkGuess(guess: string, key: string, puzzle: string[]): void {
  // TODO: replace the next line with your own code.
  throw new Error("Not written yet");
}
