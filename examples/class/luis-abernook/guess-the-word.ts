// An invented student's work, for trying out gradekit.
import { Scanner } from "./scanner.js";
import { getRandomWord } from "./words.js";

export function isValidGuess(guess: string): boolean {
  if (guess >= "a" && guess <= "z") {
    return true
  }
  return false
}

export function generateArrayOfGuesses(word: string): number[] {
  let guesses = []
  for (let i = 0; i <= word.length; i++) {
    guesses.push(0)
  }
  return guesses
}

export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean {
  for (let i = 0; i < word.length; i++) {
    if (word[i] == guess) {
      guesses[i] = 1
      return true
    }
  }
  return false
}

export function getWordToDisplay(word: string, guesses: number[], guess: string): string {
  let display = ""
  for (let i = 0; i < word.length; i++) {
    if (word[i] == guess) {
      display += guess.toUpperCase() + " "
    } else if (guesses[i] == 1) {
      display += word[i] + " "
    } else {
      display += "- "
    }
  }
  return display
}

export function isWordGuesed(guesses: number[]): boolean {
  return !guesses.includes(0)
}

export function play(seed: number): void {
  let word = getRandomWord(seed)
  let guesses = generateArrayOfGuesses(word)
  let scanner = new Scanner()
  let lives = 10
  console.log("Welcome! The word has " + word.length + " letters and you have 10 lives")
  // ran out of time to do the error messages and the winning part
  while (lives > 0) {
    console.log("Lives: " + lives + " Guess a letter")
    let guess = scanner.next()
    if (!checkAndUpdate(word, guesses, guess)) {
      lives--
    }
    console.log(getWordToDisplay(word, guesses, guess))
  }
  console.log("No lives left, the word was " + word)
}
