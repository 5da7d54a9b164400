import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** An invented assignment: two parts of two checks each. */
export const OUTLINE = {
  assignment: "sums",
  title: "Sums",
  assignmentVersion: "v1",
  maxScore: 30,
  parts: [
    { id: "add", points: 10 },
    { id: "play", points: 20 },
  ],
};

export const CHECKS = { "add/small": 3.33, "add/large": 6.67, "play/wins": 12, "play/loses": 8 };

/** Gives an entry a flag for each of its doubts. */
export function flagged(entry) {
  return { ...entry, flags: entry.flags ?? entry.doubts.map((reason) => ({ kind: "other", about: reason, reason })) };
}

/** The entry of an invented student who fails these checks. */
export function entryFailing(id, failing = [], more = {}) {
  const parts = OUTLINE.parts.map((part) => {
    const checks = Object.entries(CHECKS)
      .filter(([check]) => check.startsWith(`${part.id}/`))
      .map(([check, points]) => ({ id: check, title: check, hidden: false, points, passed: !failing.includes(check) }));
    const score = checks.reduce((sum, check) => sum + (check.passed ? Math.round(check.points * 100) : 0), 0) / 100;
    return { id: part.id, score, maxScore: part.points, checks };
  });
  const score = Math.round((parts[0].score + parts[1].score) * 100) / 100;
  const result = { assignment: "sums", score, maxScore: 30, parts, helpers: [], notes: [], hash: "abc" };
  return flagged({ id, late: false, doubts: [], ...result, ...more });
}

export function entryNotGraded(id) {
  return entryFailing(id, [], { score: null, reason: "No file was found.", parts: [], hash: undefined });
}

export function resultsOf(submissions, more = {}) {
  return { formatVersion: 1, ...OUTLINE, platform: "folders", warnings: [], submissions, ...more };
}

/** Every file under a folder, hidden ones too, by its relative path. */
export function filesIn(folder, encoding = "utf8") {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).split(sep).join("/"), readFileSync(path, encoding)]),
  );
}
