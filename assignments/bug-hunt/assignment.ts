import { defineAssignment } from "gradekit";

export default defineAssignment({
  title: "Bug hunt",
  hiddenChecksTry: "every rule of the calendar, in many years",
  parts: [
    {
      id: "isLeapYear",
      points: 25,
      hint: "Take the rules in README.md one at a time. Which piece of the code follows each of them?",
    },
    {
      id: "daysInMonth",
      points: 25,
      rules: [{ id: "first bug" }, { id: "second bug" }],
      hint: "Go through the table in README.md with your finger on the code. Is each row there, whatever the year?",
    },
  ],
  ownTests: {
    points: 50,
    hint: "For which year, or year and month, would that version give a wrong answer? Does a test of yours try one?",
  },
});
