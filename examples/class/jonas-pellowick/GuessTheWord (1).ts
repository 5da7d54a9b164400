// An invented student's work, for trying out gradekit.
import { Scanner } from "./scanner";
import { getRandomWord } from "./words";

export function isValidGuess(guess: string): boolean {
  return /[a-zA-Z]/.test(guess);
}

export function generateArrayOfGuesses(word: string): number[] {
  let list: number[] = Array(word.length);
  list.fill(0);
  return list;
}

export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean {
  let changed: boolean = false;
  for (let k: number = 0; k < word.length; k++) {
    if (guess === word.substring(k, k + 1)) {
      guesses[k] = 1;
      changed = true;
    }
  }
  return changed;
}

export function getWordToDisplay(word: string, guesses: number[], guess: string): string {
  let masked: string = "";
  for (let k: number = 0; k < word.length; k++) {
    masked += guesses[k] === 1 ? word.substring(k, k + 1) : "-";
  }
  return masked.replaceAll(guess, guess.toUpperCase());
}

export function isWordGuessed(guesses: number[]): boolean {
  return guesses.filter((x) => x === 0).length === 0;
}

export function play(seed: number): void {
  let kb: Scanner = new Scanner();
  let word: string = getRandomWord(seed);
  let guesses: number[] = generateArrayOfGuesses(word);
  let lives: number = 10;
  console.log("GUESS THE WORD");
  console.log("Letters: " + word.length + "   Lives: " + lives);
  while (lives > 0 && isWordGuessed(guesses) === false) {
    console.log("Enter guess (" + lives + " lives left)");
    let guess: string = kb.next();
    if (guess.length > 1) {
      console.log("INPUT TOO LONG");
    } else if (isValidGuess(guess) === false) {
      console.log("INVALID CHARACTER");
    } else {
      lives = checkAndUpdate(word, guesses, guess) ? lives : lives - 1;
      console.log(getWordToDisplay(word, guesses, guess));
    }
  }
  if (isWordGuessed(guesses)) {
    console.log("WINNER");
  } else {
    console.log("NO LIVES LEFT. THE WORD WAS " + word.toUpperCase());
  }
  kb.close();
}

play(7);
