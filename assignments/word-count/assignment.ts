import { defineAssignment } from "gradekit";

export default defineAssignment({
  title: "Word Count",
  data: ["story.txt"],
  hiddenChecksTry: "other files, with digits, apostrophes and Windows line ends, and words such as constructor",
  parts: [
    {
      id: "readWords",
      points: 50,
      hint: "Which characters belong to a word, and what does every other character do? What if there is no word, or no file?",
      mistakes: [
        {
          id: "empty-words",
          title: "readWords gives empty strings among the words",
          hint: "Your answer has an empty string in it. What does splitting give at the very start or end of the text?",
          when: ({ returned }) => returned.includes(""),
        },
        {
          id: "null-for-no-words",
          title: "readWords gives null where there are no words",
          hint: "What does match give when it finds nothing?",
          when: ({ returned }) => returned === null,
        },
      ],
    },
    {
      id: "writeCounts",
      points: 50,
      hint: "Is each word there once, in alphabetical order, with nothing but a comma before its count? Is the old text gone?",
    },
  ],
});
