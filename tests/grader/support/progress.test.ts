import { expect, onTestFinished, test, vi } from "vitest";
import { progressLine, startProgress } from "../../../grader/support/progress.js";

function writtenTo(isTTY) {
  vi.stubEnv("TERM", "xterm");
  onTestFinished(() => vi.unstubAllEnvs());
  const writes = [];
  const progress = startProgress("Grading", 2, { isTTY, columns: 30, write: (text) => writes.push(text) });
  progress.advance();
  progress.advance();
  progress.end();
  return writes;
}

test("a terminal gets a bar that fills and then goes", () => {
  const writes = writtenTo(true);
  expect(writes[0]).toContain("Grading [------------] 0 of 2");
  expect(writes.slice(-2)).toEqual(["\r\x1b[KGrading [############] 2 of 2", "\r\x1b[K"]);
});

test("a pipe gets nothing", () => {
  expect(writtenTo(false)).toEqual([]);
});

test("the line never wraps", () => {
  for (let columns = 1; columns < 90; columns++)
    expect(progressLine("Grading", 7, 3000, columns).length).toBeLessThan(columns);
});
