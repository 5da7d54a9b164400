// An invented student's work, for trying out gradekit.
import { Scanner } from "./scanner.js";
import { getRandomWord } from "./words.js";

const STARTING_LIVES = 10;

// true only for one small letter
export function isValidGuess(guess: string): boolean {
  return guess.length === 1 && guess >= "a" && guess <= "z";
}

// 0 means "not found yet"
export function generateArrayOfGuesses(word: string): number[] {
  const marks: number[] = [];
  for (let i = 0; i < word.length; i++) {
    marks.push(0);
  }
  return marks;
}

export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean {
  let inWord = false;
  for (let i = 0; i < word.length; i++) {
    if (word[i] === guess) {
      guesses[i] = 1;
      inWord = true;
    }
  }
  return inWord;
}

export function getWordToDisplay(word: string, guesses: number[], guess: string): string {
  let display = "";
  for (let i = 0; i < word.length; i++) {
    if (word[i] === guess) {
      display += guess.toUpperCase();
    } else if (guesses[i] === 1) {
      display += word[i];
    } else {
      display += "-";
    }
  }
  return display;
}

export function isWordGuessed(guesses: number[]): boolean {
  for (const mark of guesses) {
    if (mark === 0) {
      return false;
    }
  }
  return true;
}

export function play(seed: number): void {
  const keyboard = new Scanner();
  const word = getRandomWord(seed);
  const guesses = generateArrayOfGuesses(word);
  let lives = STARTING_LIVES;

  console.log(`Hello! I am thinking of a word with ${word.length} letters. You start with ${lives} lives.`);
  while (lives > 0 && !isWordGuessed(guesses)) {
    console.log(`Lives: ${lives}. Which letter will you try?`);
    const guess = keyboard.next();
    if (guess.length > 1) {
      console.log("Please type just a single character.");
    } else if (!isValidGuess(guess)) {
      console.log("Only small letters count.");
    } else {
      if (!checkAndUpdate(word, guesses, guess)) {
        lives--;
      }
      console.log(getWordToDisplay(word, guesses, guess));
    }
  }

  if (lives > 0) {
    console.log("Brilliant, you worked it out!");
  } else {
    console.log(`No lives left. I was thinking of ${word}.`);
  }
}
