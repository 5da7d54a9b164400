import { expect, test } from "vitest";
import { conceal } from "../../../grader/model/conceal.js";
import { notGraded } from "../../../grader/model/result.js";
import { failing, failureQuoting, passing, resultOf } from "../../support/checked-result.js";

const hidden = { hidden: true, points: 2.5 };

test("a failed hidden check keeps its rule and points, and nothing of what happened", () => {
  const result = resultOf({ double: [passing("doubles"), failing("handles zero", failureQuoting("SECRET"), hidden)] });
  const shown = conceal(result);
  expect(JSON.stringify(shown)).not.toContain("SECRET");
  expect(shown.parts[0].checks[1].failure).toEqual({
    kind: "concealed",
    headline: expect.stringContaining("double handles zero"),
    explanation: expect.stringContaining("2.5 points"),
  });
  expect(shown).toMatchObject({ score: 1, maxScore: 3.5 });
  expect(result.parts[0].checks[1].failure.kind).toBe("crash");
});

test("how a hidden check failed makes no difference to what is shown", () => {
  const shown = (failure) => conceal(resultOf({ double: [failing("handles zero", failure, hidden)] }));
  expect(shown({ kind: "endless-loop", location: { file: "a.ts", line: 97 } })).toEqual(shown({ kind: "crash" }));
});

test("public failures and hidden passes stay as they are", () => {
  const result = resultOf({
    double: [failing("doubles", failureQuoting("public")), passing("handles zero", 1, hidden)],
  });
  expect(conceal(result)).toEqual(result);
});

test("only the notes that come from reading the source stay", () => {
  const notes = ["type-error", "loading", "syntax-error"].map((kind) => ({ kind, message: kind }));
  expect(conceal(resultOf({}, { notes })).notes).toEqual([notes[0], notes[2]]);
});

test("a fault of the grader stays ungraded, without the details", () => {
  const shown = conceal(notGraded({ id: "invented", maxScore: 5 }, "The spec threw on SECRET"));
  expect(shown).toMatchObject({ score: null, reason: expect.not.stringContaining("SECRET") });
});

test.for([
  ["constant", { explanation: "It never varies." }],
  ["wrong-answer", {}],
])("a %s failure that a public check shares with a hidden one loses its example", ([kind, kept]) => {
  const told = { kind, headline: "double is wrong", location: { file: "a.ts", line: 2 }, ...kept };
  const shared = { ...failureQuoting("SECRET"), ...told };
  const shown = conceal(resultOf({ double: [failing("doubles", shared), failing("handles zero", shared, hidden)] }));
  expect(shown.parts[0].checks[0].failure).toEqual(told);
});

test("a shared syntax error is still told in full", () => {
  const shared = { kind: "syntax-error", headline: "Unreadable", explanation: "A } is missing.", hint: "Count them?" };
  const shown = conceal(resultOf({ double: [failing("doubles", shared), failing("handles zero", shared, hidden)] }));
  expect(shown.parts[0].checks[0].failure).toEqual(shared);
});

test("the lines that hidden inputs reached are not told", () => {
  expect(conceal(resultOf({}, { unreached: [{ file: "a.ts", line: 3 }] })).unreached).toBeUndefined();
});
