import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { loadAssignment } from "../../grader/engine/load-assignment.js";

export const ID = "guess-the-word";
const assignment = await loadAssignment(ID);

export const FILE = assignment.mainFile;
export const STARTER = assignment.files[assignment.mainFile].text;
export const SOLUTION = assignment.solution.files[assignment.solution.main];

/** A Canvas download and its roster. All the people are invented; Dee handed nothing in. */
export const CANVAS_CLASS = {
  "download.zip": zipSync({
    [`ashann_101_9001_${FILE}`]: strToU8(SOLUTION),
    [`birchbob_LATE_102_9002_${FILE}`]: strToU8(STARTER),
    "cedarcy_103_9003_essay.pdf": strToU8("%PDF-1.4"),
    [`strangereve_105_9005_${FILE}`]: strToU8(SOLUTION),
  }),
  "roster.csv": `Student,ID,SIS User ID,SIS Login ID,Section,Guess the Word (48213)
    Points Possible,,,,,50
"Ash, Ann",101,001,ann,A,
"Birch, Bob",102,002,bob,A,
"Cedar, Cy",103,003,cy,A,
"Dogwood, Dee",104,004,dee,A,
`,
};

export function entriesIn(folder) {
  const { submissions } = JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
  return Object.fromEntries(submissions.map((entry) => [entry.id, entry]));
}
