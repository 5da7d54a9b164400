import { expect, test } from "vitest";
import { commentFor } from "../../../grader/report/lms-comment.js";
import {
  inConflict,
  student,
  ungraded,
  unmarked,
  WRONG_ANSWER,
  WRONG_TURN,
  withEverything,
  withTotal,
  withWaiver,
} from "../../support/report-class.js";

test("says where marks went and where to start, but none of the teacher's doubts", () => {
  expect(commentFor(student("a", { shout: WRONG_ANSWER, quiz: WRONG_TURN, doubts: ["Which file?"] }))).toBe(
    "Mark: 20 of 100. Marks lost in: shout 10/40, quiz 10/60. Start here: shout should end with a mark (echo.ts, line 2). " +
      "Hint: What stands before the mark? Your full feedback has 1 more thing to fix.",
  );
});

test("is the mark alone for full marks, and the reason for none", () => {
  expect(commentFor(student("a"))).toBe("Mark: 100 of 100.");
  expect(commentFor(ungraded("a"))).toBe("Not graded: There is no echo.ts, only essay.docx.");
});

test("gives the teacher's decisions, and does not start from what was waived", () => {
  expect(commentFor(withTotal(ungraded("a"), 60))).toBe("Mark: 60 of 100. Set the total to 60: Shown in the lab.");
  const waived = commentFor(withWaiver(student("a", { shout: WRONG_ANSWER })));
  expect(waived).toContain("The handout was unclear.");
  expect(waived).not.toContain("Start here");
});

test("stays one short line whatever the student printed", () => {
  const comment = commentFor(student("a", { shout: { ...WRONG_ANSWER, headline: "=1\r\n\u001b[2J".repeat(5000) } }));
  expect(comment).toMatch(/^Mark: [ -~]{100,600}$/);
});

test("starts with the mark that stands beside it in the LMS", () => {
  expect(commentFor(student("a"), { score: 20, maximum: 20 })).toBe("Mark: 20 of 20, scaled from 100 of 100 points.");
  expect(commentFor(student("a"), { score: 100, maximum: 100 })).toBe("Mark: 100 of 100.");
});

test("has the rubric, each step to the total, and the markers' comments", () => {
  const comment = commentFor(withEverything("a"));
  expect(comment).toMatch(
    /style: Unclear names \(-2\)\. The parts add up to 78\. A bonus .* 78 to 81.* late .* 81 to 59/,
  );
  expect(comment).toContain('Comment (echo.ts, line 2, `return word + " !";`): Why the space? Comment: Tidy work.');
  expect(comment).toContain("line 7, written on code that has changed since, `let x;`): What is x?");
});

test("a bonus part that was not done is no loss", () => {
  const entry = student("a", { quiz: WRONG_TURN });
  entry.parts[1].isBonus = true;
  expect(commentFor(entry)).toContain("Marks gained in: quiz (bonus) 10/60.");
  expect(commentFor(entry)).not.toContain("Marks lost");
});

test.for([unmarked("a"), inConflict("a")])("gives no pending mark", (entry) => {
  expect(commentFor(entry)).toMatch(/^Your mark is not final yet[^1-9]*$/);
});
