import { chai, expect, test } from "vitest";
import { boundedMessages } from "../../../../grader/engine/run/bounded-messages.js";

chai.use(boundedMessages);

function messageFor(value) {
  try {
    expect(value).toEqual([1]);
  } catch ({ message }) {
    return message;
  }
}

test("a value that would take for ever to write out is left out of the message", () => {
  const holdsItself = new Array(14);
  let doubled = [];
  for (let round = 0; round < 60; round++) doubled = [doubled, doubled];
  for (const value of [holdsItself.fill(holdsItself), { doubled }])
    expect(messageFor(value)).toBe("expected a very large value to deeply equal [ 1 ]");
});

test("an ordinary value is shown", () => {
  expect(messageFor([2, [3]])).toBe("expected [ 2, [ 3 ] ] to deeply equal [ 1 ]");
});
