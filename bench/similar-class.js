import { readFileSync } from "node:fs";
import { ASSIGNMENT } from "./submissions.js";

export const FILE = `${ASSIGNMENT}.ts`;

/** A stored class of these sources, by id. Nothing is graded, so nobody has a mistake. */
export function storedClassOf(sources) {
  const result = { assignment: ASSIGNMENT, score: 0, maxScore: 0, parts: [], helpers: [], notes: [] };
  return {
    outline: { assignment: ASSIGNMENT, title: ASSIGNMENT, assignmentVersion: "", maxScore: 0, parts: [] },
    platform: "folders",
    warnings: [],
    starter: { [FILE]: readFileSync(`starter/${ASSIGNMENT}/${FILE}`, "utf8") },
    work: Object.entries(sources).map(([id, source]) => ({
      student: { id, late: false, flags: [] },
      submission: { main: FILE, files: { [FILE]: source } },
      result,
    })),
  };
}
