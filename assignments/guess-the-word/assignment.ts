import { defineAssignment } from "gradekit";
import * as mistakes from "./mistakes.js";

export default defineAssignment({
  title: "Guess the Word",
  provided: ["scanner.ts", "words.ts", "main.ts"],
  program: "main.ts",
  programIsCalled: "game",
  hiddenChecksTry: "other words and characters, repeated guesses, what an error may reveal, and other integers",
  parts: [
    {
      id: "isValidGuess",
      points: 10,
      hint: "Characters can be compared, as numbers can. Between which two must a valid guess lie?",
      mistakes: [mistakes.edgeOfAlphabetRefused, mistakes.capitalsAccepted],
    },
    {
      id: "generateArrayOfGuesses",
      points: 10,
      hint: "How many elements should the array have, and what should each of them be?",
      mistakes: [mistakes.arrayOfHoles],
    },
    {
      id: "checkAndUpdate",
      points: 15,
      hint: "It has two jobs: to mark the array, and to answer. Does each take account of every position?",
      mistakes: [mistakes.firstMatchOnly, mistakes.arrayLeftUnmarked, mistakes.repeatedHitIsAMiss],
    },
    {
      id: "getWordToDisplay",
      points: 15,
      hint: "Each letter of the word becomes exactly one character, of one of three kinds. Which does your code add where the two first differ?",
      mistakes: [mistakes.displayWaitsForUpdate, mistakes.displayChangesArray],
    },
    {
      id: "isWordGuessed",
      points: 10,
      hint: "How many elements do you have to see before you can answer true? And false?",
      mistakes: [mistakes.lookingChangesArray],
    },
    {
      id: "play",
      points: 30,
      approach: { cost: 0.25, onlyScanner: true },
      hint: "Take the steps of the handout one at a time. Which of them have to happen again for every guess?",
      rules: [
        {
          id: "word",
          share: 2,
          title: "Step 1: the word comes from `getRandomWord`, given the integer",
          hint: "What does your play hand to getRandomWord, and is that always its own parameter, even 0?",
        },
        {
          id: "welcome",
          share: 3,
          title: "Step 3: the welcome has the length and the 10 lives",
          hint: "Which two numbers should the player see before the first guess?",
        },
        {
          id: "secret",
          share: 2,
          title: "Step 3: the word is not given away",
          hint: "Is there a line left over from debugging?",
        },
        {
          id: "prompt",
          share: 4,
          title: "Step 4: the lives left are shown before every guess",
          hint: "Which guesses take a life in your code, and does every way back to the question pass the line that shows the lives?",
        },
        {
          id: "long input",
          share: 3,
          title: "Step 5: more than one character",
          hint: "When the input is too long, what does the player see, and which lines of your loop still run?",
        },
        {
          id: "invalid input",
          share: 4,
          title: "Step 6: a character that is not valid",
          hint: "For a character such as B or 7, what does the player see, and which lines of your loop still run?",
        },
        {
          id: "display",
          share: 4,
          title: "Step 7: the word is shown after every valid guess",
          hint: "Follow this guess through your loop. Does it pass the line that shows the word?",
        },
        {
          id: "lives",
          share: 3,
          title: "Step 7: each miss costs a life, and a hit none",
          hint: "Which guesses reach the line that takes a life?",
        },
        {
          id: "end",
          share: 2,
          title: "Step 8: the game ends when it is won or lost",
          hint: "There are two reasons to stop. What does your loop's condition say when the word is complete, and when the lives are exactly 0?",
        },
        {
          id: "last words",
          share: 3,
          title: "Step 9: the messages for a winner and a loser",
          hint: "When the loop is over, how does your code tell a win from a loss, and what does it say for each?",
        },
      ],
    },
  ],
  requiredHelpers: {
    entry: "play",
    points: 10,
    helpers: {
      isValidGuess: "Where does play decide that a character may be guessed?",
      generateArrayOfGuesses: "Where does play get its array of zeros?",
      checkAndUpdate: "Where does play find out whether a guess is in the word?",
      getWordToDisplay: "Where does play work out what the player sees of the word?",
      isWordGuessed: "Where does play decide that the player has won?",
    },
  },
});
