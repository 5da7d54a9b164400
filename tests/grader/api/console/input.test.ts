import { expect, test } from "vitest";
import { Input } from "../../../../grader/api/console/input.js";

function inputOf(...lines) {
  return { input: new Input(() => lines.shift()), lines };
}

test("next gives words, across blank lines", () => {
  const { input } = inputOf("  a bc", "", "d");
  expect([input.next(), input.next(), input.next()]).toEqual(["a", "bc", "d"]);
});

test("nextLine after next gives the rest of that line, and takes no other", () => {
  const { input, lines } = inputOf("a b", "c", "d");
  expect([input.next(), input.nextLine(), input.next(), input.nextLine()]).toEqual(["a", " b", "c", ""]);
  expect(lines).toEqual(["d"]);
});

test("hasNext waits for a word, and consumes nothing", () => {
  const { input, lines } = inputOf("", "a", "b");
  expect(input.hasNext()).toBe(true);
  expect(lines).toEqual(["b"]);
  expect([input.nextLine(), input.nextLine()]).toEqual(["", "a"]);
});

test("a line typed on Windows comes without its carriage return", () => {
  expect(inputOf("a\r").input.nextLine()).toBe("a");
});

test("at the end of input the has methods say no, and a read says why it fails", () => {
  const { input } = inputOf();
  expect([input.hasNext(), input.hasNextLine()]).toEqual([false, false]);
  expect(() => input.next()).toThrow("The input has ended");
  expect(() => input.nextLine()).toThrow("The input has ended");
});
