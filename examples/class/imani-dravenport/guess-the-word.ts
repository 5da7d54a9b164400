// An invented student's work, for trying out gradekit.
import { Scanner } from "./scanner.js";
import { getRandomWord } from "./words.js";

export function isValidGuess(guess: string): boolean {
  const code = guess.charCodeAt(0);
  return "a".charCodeAt(0) <= code && code <= "z".charCodeAt(0);
}

export function generateArrayOfGuesses(word: string): number[] {
  return word.split("").map(() => 0);
}

export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean {
  if (!word.includes(guess)) return false;
  for (const [place, letter] of word.split("").entries()) {
    if (letter === guess) guesses[place] = 1;
  }
  return true;
}

export function getWordToDisplay(word: string, guesses: number[], guess: string): string {
  const letters = word.split("");
  for (let place = 0; place < letters.length; place++) {
    if (letters[place] === guess) letters[place] = guess.toUpperCase();
    else if (guesses[place] === 0) letters[place] = "-";
  }
  return letters.join("");
}

export function isWordGuessed(guesses: number[]): boolean {
  return Math.min(...guesses) === 1;
}

export function play(seed: number): void {
  const player = new Scanner();
  const word = getRandomWord(seed);
  const guesses = generateArrayOfGuesses(word);
  let lives = 10;
  console.log(`Ready? ${word.length} letters to find, and ${lives} lives to do it in.`);

  // keep going while there are still zeros
  while (guesses.includes(0) && lives > 0) {
    console.log(`You're on ${lives} lives. Pick a letter!`);
    const guess = player.nextLine();
    if (guess.length > 1) {
      console.log("Slow down, a single character each turn.");
    } else if (isValidGuess(guess)) {
      if (!checkAndUpdate(word, guesses, guess)) lives--;
      console.log(getWordToDisplay(word, guesses, guess));
    } else {
      console.log("No capitals, digits or symbols.");
    }
  }

  if (lives === 0) console.log(`That was your last life. The word: ${word}`);
  else console.log("Champion! You found every letter.");
}
