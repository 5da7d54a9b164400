// An invented student's work, for trying out gradekit.
import { Scanner } from "./scanner.js";
import { getRandomWord } from "./words.js";

export function isValidGuess(guess: string): boolean {
    return guess.match(/^[a-z]$/) !== null;
}

export function generateArrayOfGuesses(word: string): number[] {
    return Array.from(word, () => 0);
}

export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean {
    let at = word.indexOf(guess);
    const present = at !== -1;
    while (at !== -1) {
        guesses[at] = 1;
        at = word.indexOf(guess, at + 1);
    }
    return present;
}

export function getWordToDisplay(word: string, guesses: number[], guess: string): string {
    let shown = "";
    for (let n = 0; n < word.length; n++) {
        if (word[n] === guess) {
            shown += word[n].toUpperCase();
        } else {
            shown += guesses[n] === 1 ? word[n] : "-";
        }
    }
    return shown;
}

export function isWordGuessed(guesses: number[]): boolean {
    for (let n = 0; n < guesses.length; n++) {
        if (guesses[n] === 0 {
            return false;
        }
    }
    return true;
}

export function play(seed: number): void {
    const console_in = new Scanner();
    const answer = getRandomWord(seed);
    const progress = generateArrayOfGuesses(answer);
    let misses = 0;
    console.log("Let's play. Word length: " + answer.length + ". Lives: 10.");
    while (true) {
        console.log("Lives: " + (10 - misses) + ". Guess:");
        const typed = console_in.next();
        if (typed.length > 1) {
            console.log("Single characters only.");
            continue;
        }
        if (!isValidGuess(typed)) {
            console.log("Use the lowercase alphabet.");
            continue;
        }
        if (!checkAndUpdate(answer, progress, typed)) {
            misses++;
        }
        console.log(getWordToDisplay(answer, progress, typed));
        if (isWordGuessed(progress)) {
            console.log("Solved. Nice work.");
            break;
        }
        if (misses === 10) {
            console.log("No lives remain. Answer: " + answer);
            break;
        }
    }
}
