// An invented student's work, for trying out gradekit.
import { Scanner } from "./scanner.js";
import { getRandomWord } from "./words.js";

/* checks that the guess is a letter */
export function isValidGuess(guess: string): boolean
{
	if ((guess >= "a" && guess <= "z") || (guess >= "A" && guess <= "Z"))
	{
		return true;
	}
	return false;
}

/* makes the array */
export function generateArrayOfGuesses(word: string): number[]
{
	const result: number[] = [];
	while (result.length < word.length)
	{
		result.push(0);
	}
	return result;
}

/* puts a 1 wherever the letter is */
export function checkAndUpdate(word: string, guesses: number[], guess: string): boolean
{
	for (let index = 0; index < word.length; index++)
	{
		if (word[index] === guess)
		{
			guesses[index] = 1;
		}
	}
	return word.indexOf(guess) >= 0;
}

/* builds what the player sees */
export function getWordToDisplay(word: string, guesses: number[], guess: string): string
{
	let result = "";
	for (let index = 0; index < word.length; index++)
	{
		if (guesses[index] === 1)
		{
			result += word[index] === guess ? word[index].toUpperCase() : word[index];
		}
		else
		{
			result += "-";
		}
	}
	return result;
}

/* no zeros left = finished */
export function isWordGuessed(guesses: number[]): boolean
{
	return !guesses.includes(0);
}

export function play(seed: number): void
{
	const reader = new Scanner();
	const secretWord = getRandomWord(seed);
	const guesses = generateArrayOfGuesses(secretWord);
	let livesLeft = 10;
	console.log("Hi there! Can you find my", secretWord.length, "letter word with", livesLeft, "lives?");

	while (!isWordGuessed(guesses) && livesLeft !== 0)
	{
		console.log("Lives left:", livesLeft, "- your guess please");
		const guess = reader.nextLine();
		if (guess.length > 1)
		{
			console.log("Oops, that is more than a single character.");
			continue;
		}
		if (!isValidGuess(guess))
		{
			console.log("Oops, I need a letter.");
			continue;
		}
		if (!checkAndUpdate(secretWord, guesses, guess))
		{
			livesLeft--;
		}
		console.log(getWordToDisplay(secretWord, guesses, guess));
	}

	if (livesLeft === 0)
	{
		console.log("Sorry, no lives left. My word was", secretWord);
	}
	else
	{
		console.log("Yay, you found it!");
	}
}
