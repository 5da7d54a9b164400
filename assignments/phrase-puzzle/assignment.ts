import { defineAssignment } from "gradekit";

export default defineAssignment({
  title: "Phrase Puzzle",
  provided: ["scanner.ts", "main.ts"],
  program: "main.ts",
  hiddenChecksTry: "other phrases, digits and punctuation, repeated letters, and puzzles that are nearly solved",
  parts: [
    {
      id: "createKey",
      points: 25,
      hint: "Each character of the phrase turns into two. Which two, and is that so for a blank as well?",
      mistakes: [
        {
          id: "last-blank-missing",
          title: "createKey leaves out the last blank",
          hint: "A blank between the characters is not quite a blank after each. What follows the last one?",
          when: ({ expected, returned }) => returned === expected.slice(0, -1),
        },
      ],
    },
    {
      id: "createPuzzle",
      points: 25,
      hint: "Each character of the phrase gives two elements. How does your code tell a letter from the rest?",
      mistakes: [
        {
          id: "digits-hidden",
          title: "createPuzzle hides digits",
          hint: "Only letters are hidden. Does your test for a letter let a digit through?",
          when: ({ expected, returned }) =>
            expected.some((character: string, at: number) => /\d/.test(character) && returned[at] === "_"),
        },
      ],
    },
    {
      id: "isSolved",
      points: 25,
      hint: "Two things must agree: the lengths, and the characters at each position. Does your code look at both?",
    },
    {
      id: "checkGuess",
      points: 25,
      hint: "At how many positions can the key have the letter, and what goes into the puzzle there?",
      mistakes: [
        {
          id: "returns-a-new-puzzle",
          title: "checkGuess returns a new array",
          hint: "The game does not look at what checkGuess returns. Which array does your code write into?",
          when: ({ args, argsAfter, returned }) => Array.isArray(returned) && `${args[2]}` === `${argsAfter[2]}`,
        },
        {
          id: "lower-case-finds-nothing",
          title: "checkGuess finds nothing for a lower-case guess",
          hint: "The puzzle is unchanged. The key is in upper case and this guess is not: are they equal when you compare them? If so, which array do you write into?",
          when: ({ args, argsAfter }) => /[a-z]/.test(args[0]) && `${args[2]}` === `${argsAfter[2]}`,
        },
      ],
    },
  ],
});
