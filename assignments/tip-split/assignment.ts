import { defineAssignment } from "gradekit";

export default defineAssignment({
  title: "Tip Split",
  provided: ["scanner.ts"],
  hiddenChecksTry: "other bills, tips and tables, amounts that round up and down, and a negative number of people",
  parts: [
    {
      id: "amounts",
      script: true,
      points: 75,
      rules: [
        {
          id: "tip",
          title: "The tip",
          allOrNothing: true,
          hint: "18 per cent is 18 hundredths. Is the result shown with just its cents, and no more digits?",
        },
        {
          id: "total",
          title: "The total",
          allOrNothing: true,
          hint: "What is typed arrives as text, and + joins texts. Are both sides of your + numbers? Is the sum rounded?",
        },
        {
          id: "share",
          title: "Each person's share",
          allOrNothing: true,
          hint: "Which amount do the people share, and is the result rounded to the cent? One person is a table too.",
        },
      ],
    },
    {
      id: "nobody",
      script: true,
      points: 25,
      hint: "Before you divide, what could you ask about the number of people? Which lines should then not run?",
    },
  ],
});
