// An invented student's work, for trying out gradekit.
import { Scanner } from "./scanner.js";
import { getRandomWord } from "./words.js";

export function isValidGuess(guess: string): boolean {
  const alphabet = "abcdefghijklmnopqrstuvwxyz";
  return alphabet.includes(guess);
}

export function generateArrayOfGuesses(word: string): number[] {
  let arr = [];
  for (let letter of word) {
    arr.push(0);
  }
  return arr;
}

export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean {
  let hit = false;
  for (let i = 0; i < word.length; i++) {
    if (word[i] == guess) {
      hit = true;
      guesses[i] = 1;
    }
  }
  return hit;
}

export function getWordToDisplay(word: string, guesses: number[], guess: string): string {
  let out = "";
  for (let i = 0; i < word.length; i++) {
    if (guesses[i] == 0) {
      out = out + "-";
    } else if (word[i] == guess) {
      out = out + word[i].toUpperCase();
    } else {
      out = out + word[i];
    }
  }
  return out;
}

export function isWordGuessed(guesses: number[]): boolean {
  let total = 0;
  for (let i = 0; i < guesses.length; i++) {
    total = total + guesses[i];
  }
  return total == guesses.length;
}

export function play(seed: number): void {
  let word = getRandomWord(seed);
  let guesses = generateArrayOfGuesses(word);
  let input = new Scanner();
  let lives = 10;
  console.log("Welcome to my game. The word is " + word.length + " letters long and you get 10 lives.");
  while (lives > 0) {
    console.log("You have " + lives + " lives. Enter a letter:");
    let guess = input.next();
    if (guess.length > 1) {
      console.log("Error: too many characters");
    } else if (isValidGuess(guess) == false) {
      console.log("Error: not a lower case letter");
    } else {
      let hit = checkAndUpdate(word, guesses, guess);
      if (hit == false) {
        lives = lives - 1;
      }
      console.log(getWordToDisplay(word, guesses, guess));
      if (isWordGuessed(guesses)) {
        console.log("Congratulations you won");
        return;
      }
    }
  }
  console.log("You ran out of lives. The answer was " + word);
}
