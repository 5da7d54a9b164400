import type { FailedCall, KnownMistake } from "gradekit";

function changedPositions({ args, argsAfter }: FailedCall): number {
  return args[1].filter((mark: number, at: number) => mark !== argsAfter[1][at]).length;
}

export const edgeOfAlphabetRefused: KnownMistake = {
  id: "edge-of-alphabet-refused",
  title: "isValidGuess refuses a or z",
  hint: "The first and the last letter are valid too. What is the difference between < and <=?",
  when: ({ args, returned }) => returned === false && (args[0] === "a" || args[0] === "z"),
};

export const capitalsAccepted: KnownMistake = {
  id: "capitals-accepted",
  title: "isValidGuess accepts capitals",
  hint: "This is a letter, but is it one of the letters that the handout allows?",
  when: ({ args, returned }) => returned === true && /^[A-Z]$/.test(args[0]),
};

export const arrayOfHoles: KnownMistake = {
  id: "array-of-holes",
  title: "generateArrayOfGuesses leaves the array empty",
  hint: "Unlike Java's, a new array has no zeros in it, only empty places. What puts a 0 in each?",
  when: ({ returned }) => Array.isArray(returned) && returned.length > 0 && returned.every(() => false),
};

export const firstMatchOnly: KnownMistake = {
  id: "first-match-only",
  title: "checkAndUpdate marks only one position",
  hint: "This letter is in the word more than once. What does your code do after it has found the first?",
  when: (call) =>
    Array.isArray(call.expected) && changedPositions(call) === 1 && call.args[0].split(call.args[2]).length > 2,
};

export const arrayLeftUnmarked: KnownMistake = {
  id: "array-left-unmarked",
  title: "checkAndUpdate does not change the array",
  hint: "The caller's array is just as it was. Does your code write into that array, or into a copy of it?",
  when: (call) => Array.isArray(call.expected) && changedPositions(call) === 0,
};

export const repeatedHitIsAMiss: KnownMistake = {
  id: "repeated-hit-is-a-miss",
  title: "checkAndUpdate says false for a letter found before",
  hint: "The letter was found earlier, but it is still in the word. Which of those two does your answer depend on?",
  when: ({ args: [word, marks, guess], expected, returned }) =>
    expected === true && returned === false && marks[word.indexOf(guess)] === 1,
};

export const displayWaitsForUpdate: KnownMistake = {
  id: "display-waits-for-update",
  title: "getWordToDisplay hides the guess until the array is updated",
  hint: "The array still has a 0 where this guess is. Which does your code look at first, the array or the guess?",
  when: ({ args: [word, marks, guess], expected, returned }) =>
    marks[word.indexOf(guess)] === 0 && returned === expected.replaceAll(guess.toUpperCase(), "-"),
};

export const displayChangesArray: KnownMistake = {
  id: "display-changes-array",
  title: "getWordToDisplay changes the array",
  hint: "Showing the word should change nothing. Which line writes into guesses, or calls something that does?",
  when: (call) => Array.isArray(call.expected) && changedPositions(call) > 0,
};

export const lookingChangesArray: KnownMistake = {
  id: "looking-changes-array",
  title: "isWordGuessed changes the array",
  hint: "The game goes on with this same array. Which method that you call changes it, as sort and pop do?",
  when: ({ expected }) => Array.isArray(expected),
};
