import { courseFileIfAny } from "../../course/course-file.js";
import { filesWithWork, handWrittenAdvice, starterFiles } from "../../course/starter-folder.js";
import { type Assignment, starterOf } from "../../model/assignment.js";
import type { Claim, Flaw } from "../../model/claim.js";
import { pathsOf } from "../../model/course-paths.js";
import type { Submission } from "../../model/submission.js";
import { clip } from "../../support/text.js";
import { handoutFiles } from "../../targets/handout/files.js";
import { RUNTIME_FOLDER } from "../../targets/handout/project.js";
import { runtimeFiles } from "../../targets/handout/runtime-files.js";
import type { Aim } from "../findings.js";
import { leaksIn } from "../leaks.js";
import { pageIsSound } from "./page.js";

/** JSON is compared by value, since a formatter or npm may lay it out anew. */
function isSame(file: string, found: string, wanted: string): boolean {
  if (!file.endsWith(".json")) return found === wanted;
  try {
    return JSON.stringify(JSON.parse(found)) === JSON.stringify(JSON.parse(wanted));
  } catch {
    return false;
  }
}

/** What lies in `starter/<id>/`, if that is other than the starter. */
export function editedStarter(assignment: Assignment): Submission | undefined {
  const starter = starterOf(assignment);
  const found = Object.entries(starter.files).map(([name, text]) => [
    name,
    courseFileIfAny(assignment.course, `${pathsOf(assignment.id).starterFolder}/${name}`) ?? text,
  ]);
  const isEdited = found.some(([name, text]) => text !== starter.files[name]);
  return isEdited ? { ...starter, files: Object.fromEntries(found) } : undefined;
}

/** A handout is not made from `starter/<id>/`, so no student is wronged if that is out of date. */
export function starterIsCurrent(assignment: Assignment): Aim {
  const flaws = Object.entries(starterFiles(assignment)).flatMap(([file, wanted]): Flaw[] => {
    const found = courseFileIfAny(assignment.course, file);
    if (found !== undefined && isSame(file, found, wanted)) return [];
    const headline =
      found === undefined ? "A file of the starter is missing" : "The starter is not what the solution gives now";
    const advice = filesWithWork(assignment).includes(file) ? `${handWrittenAdvice(assignment.id)} ` : "";
    return [{ headline, place: file, remedy: `${advice}Run: npx --no -- gradekit starter ${assignment.id}` }];
  });
  return { title: `The starter's folder is ${flaws.length > 0 ? "not " : ""}up to date`, flaws: flaws.slice(0, 1) };
}

export async function handoutIsSound(assignment: Assignment): Promise<Claim[]> {
  const { id, course } = assignment;
  const place = pathsOf(id).handout;
  const title = "The handout has its text";
  if (!courseFileIfAny(course, place)?.trim())
    return [{ title, flaws: [{ headline: "The assignment has no text", place, remedy: "Write the task there." }] }];
  const files = new Map(await handoutFiles(id, { from: course }));
  // The kit's own code is the same for every assignment, and may well have a line in common with a solution.
  for (const name of runtimeFiles("handout").keys()) files.delete(`${RUNTIME_FOLDER}/${name}`);
  const leaks = leaksIn(files, assignment).map(({ file, source, kind, excerpt }) => ({
    headline: `The handout's ${file} holds part of ${kind === "solution" ? "the solution" : "a hidden spec"}`,
    place: source,
    evidence: [clip(excerpt, 200)],
    remedy:
      "Students get handout.md, the definition, the provided files, the starter's comments, the public specs and " +
      "all that those import. Take this out of whichever has it.",
  }));
  return [
    { title, flaws: [] },
    { title: "The handout holds nothing of the solution or the hidden specs", flaws: leaks },
    await pageIsSound(assignment),
  ];
}
