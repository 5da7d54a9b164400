import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { notGraded } from "../../../../grader/model/result.js";
import { annotationsOf } from "../../../../grader/report/ci/annotations.js";
import { blockedResult, failing, resultOf } from "../../../support/checked-result.js";
import { scratchFolder } from "../../../support/scratch.js";

const crashOn = (line) => failing(`survives ${line}`, { kind: "crash", location: { file: "lib/a.ts", line } });
const HERE = { folder: process.cwd(), workspace: process.cwd() };

test("checks that fail alike share an annotation, and a note is a notice", () => {
  const notes = [{ kind: "type-error", message: "Not a number", location: { file: "a.ts", line: 9 } }];
  expect(annotationsOf(resultOf({ double: [crashOn(2), crashOn(2)] }, { notes }), HERE)).toMatchObject([
    { level: "error", place: { file: "lib/a.ts", line: 2 } },
    { level: "notice", message: "Type error. Not a number", place: { file: "a.ts", line: 9 } },
  ]);
});

test("problems beyond the ten errors that GitHub shows become warnings", () => {
  const checks = Array.from({ length: 25 }, (_, index) => crashOn(index + 1));
  const levels = annotationsOf(resultOf({ double: checks }), HERE).map(({ level }) => level);
  expect(levels).toEqual([...Array(10).fill("error"), ...Array(10).fill("warning")]);
});

test("a workspace reached through a link still holds its files, and a file outside it has no place", () => {
  const top = scratchFolder({ "real/my work/lib/a.ts": "" });
  symlinkSync(join(top, "real"), join(top, "link"), "junction");
  const placeIn = (folder) =>
    annotationsOf(resultOf({ double: [crashOn(2)] }), { folder, workspace: join(top, "link") })[0].place;
  expect(placeIn(join(top, "real", "my work"))).toEqual({ file: "my work/lib/a.ts", line: 2 });
  expect(placeIn(top)).toBeUndefined();
});

test("a blocked part has no annotation", () => {
  expect(annotationsOf(blockedResult(), HERE).map(({ title }) => title)).toEqual(["It should be that it doubles"]);
});

test("work that was not graded says why", () => {
  expect(annotationsOf(notGraded({ id: "invented", maxScore: 1 }, "Too long."), HERE)).toEqual([
    { level: "error", title: "Not graded", message: "Too long." },
  ]);
});

test("a syntax error that cost marks is not a notice too", () => {
  const location = { file: "a.ts", line: 2 };
  const notes = [
    { kind: "syntax-error", message: "Missing bracket", location },
    { kind: "syntax-error", message: "Stray comma", location: { file: "a.ts", line: 9 } },
  ];
  const check = failing("parses", { kind: "syntax-error", explanation: "Missing bracket", location });
  expect(annotationsOf(resultOf({ double: [check] }, { notes }), HERE)).toMatchObject([
    { level: "error", message: "Missing bracket" },
    { level: "notice", message: "Stray comma" },
  ]);
});
