// Results for the tests of pages and returned feedback. The assignment and every name are invented.

import { flagged } from "./marks.js";

export const SOURCE = `export function shout(word: string): string {
  return word + " !";
}

/* Asks until
   it is right. */
export function quiz(): void {
  console.log(\`Ready?
Steady?\`);
}
`;

export const SUBMISSION = { main: "echo.ts", files: { "echo.ts": SOURCE } };

export const WRONG_ANSWER = {
  kind: "wrong-answer",
  headline: "shout should end with a mark",
  location: { file: "echo.ts", line: 2 },
  calls: ['shout("hi")'],
  comparison: {
    expectedLabel: "should return",
    expected: '"hi!"',
    actualLabel: "yours returned",
    actual: '"hi !"',
    markers: "   ^",
  },
  hint: "What stands before the mark?",
};

export const KNOWN_MISTAKE = { ...WRONG_ANSWER, mistake: { id: "stray-blank", title: "A blank before the mark" } };

export const WRONG_TURN = {
  kind: "wrong-output",
  headline: "quiz should show the tries left",
  location: { file: "echo.ts", line: 7 },
  conversation: {
    setup: ['pick gave "plum"'],
    typed: ["fig", "pear"],
    shown: "No.\nAgain?\n",
    expected: "the tries left, 1",
  },
  hint: "Where do you count a try?",
};

export const SYNTAX_ERROR = {
  kind: "syntax-error",
  headline: "A bracket is missing",
  location: { file: "echo.ts", line: 8 },
};

function part(id, points, failure) {
  const checks = [
    { id: `${id}/runs`, title: "runs", hidden: false, points: 10, passed: true },
    { id: `${id}/is-right`, title: "is right", hidden: true, points: points - 10, passed: !failure, failure },
  ];
  return { id, score: failure ? 10 : points, maxScore: points, checks };
}

/** A graded student. `shout` and `quiz` are the failures of those parts, which cost 30 and 50 of the 100 points. */
export function student(id, { shout, quiz, ...rest } = {}) {
  const parts = [part("shout", 40, shout), part("quiz", 60, quiz)];
  const score = parts[0].score + parts[1].score;
  return flagged({
    assignment: "echo",
    id,
    score,
    maxScore: 100,
    parts,
    helpers: [],
    notes: [],
    late: false,
    doubts: [],
    ...rest,
  });
}

export function ungraded(id, rest = {}) {
  return student(id, { score: null, parts: [], reason: "There is no echo.ts, only essay.docx.", ...rest });
}

/** The entry with its failing check of `shout` waived. */
export function withWaiver(entry) {
  const [shout, quiz] = entry.parts;
  const checks = [shout.checks[0], { ...shout.checks[1], waived: true }];
  return {
    ...entry,
    score: entry.score + 30,
    automaticScore: entry.score,
    parts: [{ ...shout, checks, score: 40, automaticScore: 10 }, quiz],
    decisions: [{ kind: "waiver", target: "shout/is-right", from: 0, to: 30, reason: "The handout was unclear" }],
  };
}

export function withTotal(entry, score) {
  const decisions = [{ kind: "override", target: "total", from: entry.score, to: score, reason: "Shown in the lab" }];
  return { ...entry, score, automaticScore: entry.score, adjustment: score - (entry.score ?? 0), decisions };
}

/** The entry with a part of 10 points that was marked by hand, by these items. */
export function withStyle(entry, ...rubric) {
  const score = Math.max(0, 10 + rubric.reduce((sum, { points }) => sum + points, 0));
  const parts = [...entry.parts, { id: "style", score, maxScore: 10, checks: [], rubric }];
  return { ...entry, parts, score: entry.score + score, maxScore: 110 };
}

export const COMMENTS = [
  { text: "Why the space?", on: { file: "echo.ts", line: 2, code: '  return word + " !";' } },
  { text: "Tidy work." },
  { text: "What is x?", on: { file: "echo.ts", line: 7, code: "let x;" }, isOutdated: true },
];

/** 70 from the grader and 8 by hand, then 3 more as a bonus and 22 fewer for lateness. */
export function withEverything(id, rest = {}) {
  const marked = withStyle(student(id, { shout: WRONG_ANSWER }), { id: "names", text: "Unclear names", points: -2 });
  const decisions = [
    { kind: "bonus", target: "total", from: 78, to: 81, by: 3, reason: "Helped in the lab" },
    { kind: "late", target: "total", from: 81, to: 59, by: -22, reason: "2 days late, at 10% a day" },
  ];
  const handing = { late: true, daysLate: 2, handedIn: "2026-11-02 19:00", attemptNote: "The best attempt counts." };
  return {
    ...marked,
    ...handing,
    score: 59,
    automaticScore: 78,
    adjustment: -19,
    decisions,
    comments: COMMENTS,
    ...rest,
  };
}

export function unmarked(id, rest = {}) {
  const reason = "style is still to be marked by hand.";
  return student(id, { score: null, maxScore: 110, reason, waiting: [reason], ...rest });
}

export function inConflict(id, rest = {}) {
  return student(id, { waiting: ["Markers disagree: Ana and Ben."], ...rest });
}

export function classOf(submissions, rest = {}) {
  const parts = [
    { id: "shout", points: 40 },
    { id: "quiz", points: 60 },
  ];
  const about = { formatVersion: 1, assignment: "echo", title: "Echo", assignmentVersion: "1", maxScore: 100, parts };
  return { ...about, platform: "folders", warnings: [], submissions, ...rest };
}

/** A student, with their code, who has `text` in every place that a student or teacher can write to. */
export function studentWhoWrites(text) {
  const location = { file: text, line: 1 };
  const failure = {
    kind: "wrong-answer",
    headline: text,
    mistake: { id: text, title: text },
    location,
    excerpt: { text, start: 0, length: text.length },
    cause: { id: text, title: text, idea: text, mend: { before: [text], after: [text] } },
    explanation: text,
    calls: [text],
    comparison: { expectedLabel: text, expected: text, actualLabel: text, actual: text, markers: "" },
    conversation: { setup: [text], typed: [text], shown: text, expected: text },
    hint: text,
  };
  const entry = student(text, {
    shout: failure,
    name: `${text}.`,
    gradedFile: text,
    commit: text,
    doubts: [text],
    waiting: [text],
    attemptNote: text,
    comments: [{ text, on: { ...location, code: `${text}.` } }],
    unmatched: text,
    lms: { returnAs: text, userName: text, group: text },
    notes: [{ kind: "type-error", message: text, location }],
    decisions: [{ kind: "override", target: "quiz", from: 0, to: 60, reason: text }],
  });
  return { entry, submission: { main: text, files: { [text]: text } } };
}

/** What a reader sees of some HTML, on one line. */
export function textOf(page) {
  const entities = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&amp;": "&" };
  return page
    .replace(/<(style|script)\b[\s\S]*?<\/\1>/g, "")
    .replace(/<\/?(span|mark|wbr|bdi|a)\b[^>]*>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/&[#\w]+;/g, (entity) => entities[entity])
    .replace(/\s+/g, " ")
    .trim();
}
