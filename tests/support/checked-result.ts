import { sumOfPoints } from "../../grader/model/result.js";

export function passing(title, points = 1, more = {}) {
  return { title, points, hidden: false, passed: true, ...more };
}

export function failing(title, failure = {}, more = {}) {
  const whole = { kind: "wrong-answer", headline: `It should be that it ${title}`, ...failure };
  return { title, points: 1, hidden: false, passed: false, failure: whole, ...more };
}

/** The result of an invented assignment, from the checks of each part. */
export function resultOf(checksByPart, more = {}) {
  const parts = Object.entries(checksByPart).map(([id, checks]) => ({
    id,
    score: sumOfPoints(checks.filter(({ passed }) => passed).map(({ points }) => points)),
    maxScore: sumOfPoints(checks.map(({ points }) => points)),
    checks: checks.map((check) => ({ id: `${id}/${check.title.replaceAll(" ", "-")}`, ...check })),
  }));
  const total = (field) => sumOfPoints(parts.map((part) => part[field]));
  return {
    assignment: "invented",
    score: total("score"),
    maxScore: total("maxScore"),
    parts,
    helpers: [],
    notes: [],
    ...more,
  };
}

/** A result whose part `play` is blocked by `double`. */
export function blockedResult() {
  const result = resultOf({ double: [failing("doubles")], play: [passing("greets", 3, { passed: false })] });
  result.parts[1].waitsFor = ["double"];
  return result;
}

/** A failure with `text` in every field that can quote a student or an input. */
export function failureQuoting(text) {
  return {
    kind: "crash",
    headline: text,
    mistake: { id: text, title: text },
    location: { file: `${text}.ts`, line: 7 },
    explanation: text,
    calls: [text],
    comparison: {
      expectedLabel: "should return",
      expected: text,
      actualLabel: "yours returned",
      actual: text,
      markers: "",
    },
    conversation: { setup: [text], typed: [text], shown: text, expected: text },
    hint: text,
  };
}
