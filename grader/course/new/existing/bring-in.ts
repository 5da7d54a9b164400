import { relative } from "node:path";
import { pathsOf } from "../../../model/course-paths.js";
import { count, listed } from "../../../support/text.js";
import { UserError } from "../../../support/user-error.js";
import { isPublicSpec } from "../../compile.js";
import { addToCourse, requireFree } from "../create.js";
import type { Draft, Findings } from "./draft.js";
import { Exercise, type Given } from "./exercise.js";
import { type Grading, provenDraft } from "./prove.js";

/** What was made, and each choice in a sentence that says where to change it. */
export interface BroughtIn {
  written: string[];
  parts: { id: string; points: number }[];
  choices: string[];
}

function choicesMade(
  exercise: Exercise,
  { specs, files }: Draft,
  findings: Findings,
  shown: (path: string) => string,
): string[] {
  const paths = pathsOf(exercise.id, exercise.mainFile);
  const tests = specs.flatMap(({ tests: own, original }) =>
    own.map((test) => ({ ...test, place: original.placeOf(test.call) })),
  );
  const heavy = tests.filter(({ call }) => findings.tooHeavy.has(call)).map(({ place }) => place);
  const switchedOn = tests.filter(({ wasSkipped }) => wasSkipped).length - heavy.length;
  const hidden = specs.map(({ converted }) => converted.path).filter((path) => !isPublicSpec(path));
  const given = [...exercise.namesWithRole("provided"), ...exercise.namesWithRole("data")];
  const kept = exercise.namesWithRole("private");
  const helpers = [...files.keys()].filter((path) => path.startsWith(`${paths.specs}/`) && !path.endsWith(".spec.ts"));
  const starter = `${paths.handWritten}/${exercise.mainFile}`;
  return [
    `The parts are what the tests use, with equal points. Change them in ${shown(paths.definition)}.`,
    findings.given.length > 0 &&
      `The starter passes every test of ${listed(findings.given)}, so those tests earn nothing.`,
    findings.order &&
      `The tests build on one another, so they run in order${findings.order === "across parts" ? ", as one part" : ""}.`,
    switchedOn > 0 && `${count(switchedOn, "skipped test counts", "skipped tests count")} now.`,
    heavy.length > 0 && `Still skipped, since even the solution takes too many steps: ${listed(heavy)}.`,
    hidden.length > 0
      ? `Students get every test but those in ${listed(hidden.map(shown))}.`
      : `Students get every test. Put any that they should not see in ${shown(`${paths.specs}/hidden.spec.ts`)}.`,
    given.length > 0 && `Students also get ${listed(given)}, and do not change ${given.length > 1 ? "them" : "it"}.`,
    kept.length > 0 &&
      `Only the solution imports ${listed(kept)}, so students do not get ${kept.length > 1 ? "them" : "it"}.`,
    helpers.length > 0 &&
      `The tests import ${listed(helpers.map(shown))}. Students can read what a public test imports, so keep answers out of that.`,
    `The starter is ${exercise.starter ? "yours" : "the solution without its answers"}. ` +
      `Change it in ${shown(files.has(starter) ? starter : paths.solution)}, then run gradekit starter ${exercise.id}.`,
    exercise.readme === undefined &&
      `The text for students is one sentence so far. Write it in ${shown(paths.handout)}.`,
  ].filter((choice) => typeof choice === "string");
}

/** Makes an assignment from an exercise that the teacher has. Nothing is written until it is known to grade. */
export async function bringIn(id: string, given: Given, from: string, grading: Grading): Promise<BroughtIn> {
  const course = requireFree(id, from);
  const prove = async () => {
    const exercise = new Exercise(id, given, from);
    return { exercise, ...(await provenDraft(exercise, grading)) };
  };
  const { exercise, draft, findings } = await prove().catch((error: unknown) => {
    throw error instanceof UserError ? new UserError(`${error.message} Nothing was written.`) : error;
  });
  const written = await addToCourse(id, draft.files, from, grading.kinds);
  const choices = choicesMade(exercise, draft, findings, (path) => relative(from, `${course}/${path}`));
  return { written, parts: draft.parts, choices };
}
