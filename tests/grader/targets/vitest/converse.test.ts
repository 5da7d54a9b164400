import { converse } from "gradekit";
import { expect, test } from "vitest";
import { Scanner } from "../../../../grader/api/console/scanner.js";

test("under plain vitest a program gets the sandbox's console, input and timers, and Node's come back afterwards", async () => {
  const nodes = () => [console, process.stdout, setTimeout];
  const before = nodes();
  async function slowEcho() {
    console.log("%d lines", 1, [2]);
    await new Promise((resolve) => setTimeout(resolve, 3_600_000));
    process.stderr.write(new Scanner().nextLine());
    setTimeout(() => console.error("!"), 5);
  }
  const talk = await converse(slowEcho, { input: ["hello"] });
  expect(talk.turns.map(({ shown }) => shown)).toEqual(["1 lines [ 2 ]\n", "hello!\n"]);
  expect((await converse(slowEcho, { input: [] })).hasEnded).toBe(false);
  for (const [at, value] of nodes().entries()) expect(value).toBe(before[at]);
});
