import { defineAssignment } from "gradekit";

export default defineAssignment({
  title: "Example title",
  provided: ["scanner.ts", "main.ts"],
  program: "main.ts",
  hiddenChecksTry: "negative numbers and longer lists",
  parts: [
    { id: "total", points: 40, hint: "What should the total be before the first number?" },
    { id: "run", points: 50, hint: "Which steps happen once, and which for every line?" },
  ],
  requiredHelpers: { entry: "run", points: 10, helpers: { total: "Where does run add the numbers up?" } },
});
