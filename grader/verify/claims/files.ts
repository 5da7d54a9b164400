import { courseFileIfAny } from "../../course/course-file.js";
import { filesWithWork, handWrittenAdvice, starterFiles } from "../../course/starter-folder.js";
import type { Assignment } from "../../model/assignment.js";
import type { Claim, Flaw } from "../../model/claim.js";
import { pathsOf } from "../../model/course-paths.js";
import { clip } from "../../support/text.js";
import { handoutFiles } from "../../targets/handout/files.js";
import { leaksIn } from "../leaks.js";

const MARKS = "<!-- marks -->";

/** JSON is compared by value, since a formatter or npm may lay it out anew. */
function isSame(file: string, found: string, wanted: string): boolean {
  if (!file.endsWith(".json")) return found === wanted;
  try {
    return JSON.stringify(JSON.parse(found)) === JSON.stringify(JSON.parse(wanted));
  } catch {
    return false;
  }
}

export function starterIsCurrent(assignment: Assignment): Claim {
  const flaws = Object.entries(starterFiles(assignment)).flatMap(([file, wanted]): Flaw[] => {
    const found = courseFileIfAny(assignment.course, file);
    if (found !== undefined && isSame(file, found, wanted)) return [];
    const headline =
      found === undefined ? "A file of the starter is missing" : "The starter is not what the solution gives now";
    const advice = filesWithWork(assignment).includes(file) ? `${handWrittenAdvice(assignment.id)} ` : "";
    return [{ headline, place: file, remedy: `${advice}Run: npx --no -- gradekit starter ${assignment.id}` }];
  });
  return { title: "The starter is up to date", flaws: flaws.slice(0, 1) };
}

export async function handoutIsSound(assignment: Assignment): Promise<Claim[]> {
  const { id, course } = assignment;
  const place = pathsOf(id).handout;
  const text = courseFileIfAny(course, place);
  const title = "The handout has its text and its table of marks";
  if (!text?.trim()) {
    const remedy = `Write it there, with ${MARKS} where the table of marks belongs.`;
    return [{ title, flaws: [{ headline: "The assignment has no text", place, remedy }] }];
  }
  const unmarked = {
    headline: "The text has no place for the table of marks",
    place,
    remedy: `Add the line ${MARKS} where it belongs.`,
  };
  const leaks = leaksIn(await handoutFiles(id, { from: course }), assignment).map(
    ({ file, source, kind, excerpt }) => ({
      headline: `The handout's ${file} holds part of ${kind === "solution" ? "the solution" : "a hidden spec"}`,
      place: source,
      evidence: [clip(excerpt, 200)],
      remedy:
        "Students get handout.md, the definition, the provided files, the starter's comments, the public specs and " +
        "all that those import. Take this out of whichever has it.",
    }),
  );
  return [
    { title, flaws: text.includes(MARKS) ? [] : [unmarked] },
    { title: "The handout holds nothing of the solution or the hidden specs", flaws: leaks },
  ];
}
