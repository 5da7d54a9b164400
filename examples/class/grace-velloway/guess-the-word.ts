// An invented student's work, for trying out gradekit.
import { Scanner } from "./scanner.js";
import { getRandomWord } from "./words.js";

export function isValidGuess(guess: string): boolean {
  if (guess < "a") {
    return false;
  } else if (guess > "z") {
    return false;
  } else {
    return true;
  }
}

export function generateArrayOfGuesses(word: string): number[] {
  const zeros: number[] = [];
  let position = 0;
  while (position < word.length) {
    zeros.push(0);
    position++;
  }
  return zeros;
}

// TODO my computer freezes sometimes, ask in the lab
export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean {
  let found = false;
  let position = 0;
  while (position < word.length) {
    if (word[position] === guess) {
      guesses[position] = 1;
      found = true;
    } else {
      position++;
    }
  }
  return found;
}

export function getWordToDisplay(word: string, guesses: number[], guess: string): string {
  let text = "";
  let position = 0;
  while (position < word.length) {
    const letter = word[position];
    if (letter === guess) {
      text += letter.toUpperCase();
    } else if (guesses[position] === 1) {
      text += letter;
    } else {
      text += "-";
    }
    position++;
  }
  return text;
}

export function isWordGuessed(guesses: number[]): boolean {
  let position = 0;
  while (position < guesses.length && guesses[position] === 1) {
    position++;
  }
  return position === guesses.length;
}

export function play(seed: number): void {
  const scanner = new Scanner();
  const word = getRandomWord(seed);
  const guesses = generateArrayOfGuesses(word);
  let lives = 10;
  let won = false;
  console.log(`Welcome! Find the ${word.length} letters before your 10 lives run out.`);
  while (lives > 0 && !won) {
    console.log(`${lives} lives remaining. Next letter?`);
    const guess = scanner.next();
    if (guess.length !== 1) {
      console.log("That was too long, try again.");
    } else if (!isValidGuess(guess)) {
      console.log("That was not a small letter, try again.");
    } else {
      const correct = checkAndUpdate(word, guesses, guess);
      if (!correct) {
        lives -= 1;
      }
      console.log("So far: " + getWordToDisplay(word, guesses, guess));
      won = isWordGuessed(guesses);
    }
  }
  console.log(won ? "Well played, you got it!" : `All your lives are gone. It was "${word}".`);
}
