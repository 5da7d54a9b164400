import { isDeepStrictEqual } from "node:util";
import type { Assignment } from "../../model/assignment.js";
import type { Claim, Flaw } from "../../model/claim.js";
import { clip } from "../../support/text.js";
import type { Files } from "../../support/write-new.js";
import { filesOf, loadForHandout } from "../../targets/handout/files.js";
import { RUNTIME_FOLDER } from "../../targets/handout/project.js";
import { givenIn, givenOf, renderStudentPage } from "../../targets/page/document.js";
import { type Given, WAY_TO_WORK } from "../../targets/page/given.js";

/** What a page holds of its assignment that is not in these files of a handout. It is read back from the page itself. */
export function beyondHandout(page: string, handout: Files): string[] {
  const { assignment, task, ...more } = givenIn(page) as Given;
  const textOf = (name: string): string => `${handout.get(name)}`;
  const known = {
    ...JSON.parse(textOf(`${RUNTIME_FOLDER}/assignment.json`)),
    code: textOf(`${RUNTIME_FOLDER}/checks.cjs`),
  };
  const fields = Object.entries(assignment).filter(([name, value]) => !isDeepStrictEqual(value, known[name]));
  return [
    ...[...fields, ...Object.entries(more)].map(([name]) => `the field "${name}"`),
    ...task.split(WAY_TO_WORK).filter((stretch) => !textOf("README.md").includes(stretch)),
  ];
}

/** Another claim says that the handout gives nothing away. With this one, that holds for the page too. */
export async function pageIsSound({ id, course }: Assignment): Promise<Claim> {
  const assignment = await loadForHandout(id, { from: course });
  // The worker is the kit's own code, which the build has held against a list.
  const page = renderStudentPage(givenOf(assignment), "");
  const flaws = beyondHandout(page, filesOf(assignment)).map(
    (extra): Flaw => ({
      headline: "The page holds something that the handout does not",
      evidence: [clip(extra, 200)],
      remedy: "This is a fault of gradekit's. Report it, and give out the handout instead.",
    }),
  );
  return { title: "The page holds only what the handout holds", flaws };
}
