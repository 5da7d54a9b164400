import { expect, test } from "vitest";
import { entryFor, readAccepted } from "../../../grader/course/accepted.js";
import { scratchFolder } from "../../support/scratch.js";
import { ACCEPTED } from "../../support/verify-course.js";

const IDENTITY = { in: "fare", code: "age < 18", becomes: "age <= 18" };

const read = (content) => readAccepted(scratchFolder({ [ACCEPTED]: content }), "fares");

test("reads entries however the file was saved, and none from an empty or absent file", () => {
  const entries = [{ ...IDENTITY, reason: "Nobody is 18." }];
  expect(read(Buffer.from(`\ufeff${JSON.stringify(entries)}\r\n`, "utf16le"))).toEqual(entries);
  expect(read("\n")).toEqual([]);
  expect(readAccepted(scratchFolder(), "fares")).toEqual([]);
});

test.for([
  [`[${entryFor(IDENTITY)}]`, 'entry 1, "reason": say why'],
  [JSON.stringify([IDENTITY]), 'entry 1, "reason": say why'],
  [entryFor(IDENTITY), "use a list of entries"],
  ["[{},]", "is not JSON"],
])("refuses %s by the file's name", ([content, message]) => {
  expect(() => read(content)).toThrow(message);
  expect(() => read(content)).toThrow(ACCEPTED);
});
