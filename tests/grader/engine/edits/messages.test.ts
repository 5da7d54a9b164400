import { expect, test } from "vitest";
import { messagesIn, rewordings } from "../../../../grader/engine/edits/planting/messages.js";
import { withChanges } from "../../../../grader/model/change.js";
import { solutionOf } from "../../../support/verify-course.js";

function reworded(source) {
  const solution = solutionOf(source);
  const changes = rewordings(messagesIn(solution)).flatMap((variant) => variant.changes);
  return withChanges(solution.submission, changes).files["a.ts"];
}

test("changes the words, and keeps numbers, signs, escapes, colours and what is filled in", () => {
  expect(reworded(`console.log(\`\\x1b[31mYou have ten, or 10:\\n\${lives} %d lives!\`);`)).toBe(
    `console.log(\`\\x1b[31mLorem ipsum ten, dolor 10:\\n\${lives} %d consectetur!\`);`,
  );
});

test("keeps different messages different, and equal ones equal", () => {
  const words = Array.from({ length: 200 }, (_, at) => "q".repeat(at + 1));
  const lines = reworded([...words, "q"].map((word) => `console.log("${word}");`).join("\n")).split("\n");
  expect(new Set(lines).size).toBe(200);
  expect(lines.at(-1)).toBe(lines[0]);
  expect(lines.join()).not.toContain('"q');
});
