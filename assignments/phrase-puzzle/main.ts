// Provided: leave this file as it is. It is the game, and it calls your four functions.
import { checkGuess, createKey, createPuzzle, isSolved } from "./phrase-puzzle.js";
import { Scanner } from "./scanner.js";

const scanner = new Scanner();
process.stdout.write("Enter a phrase: ");
const phrase = scanner.nextLine();
const key = createKey(phrase);
const puzzle = createPuzzle(phrase);
console.log(puzzle.join(""));

let guesses = 0;
while (!isSolved(key, puzzle)) {
  process.stdout.write("Guess a letter: ");
  checkGuess(scanner.next()[0], key, puzzle);
  guesses++;
  console.log(puzzle.join(""));
}
console.log(`Hooray! It took you ${guesses} ${guesses === 1 ? "guess" : "guesses"}`);
