import { z } from "zod";
import type { PartKind, VerifyEvidence } from "../../../../course/part-kind.js";
import { fileName, points, text } from "../../../../course/schema.js";
import type { Claim } from "../../../../model/claim.js";
import { pathsOf } from "../../../../model/course-paths.js";
import { endingOf, withoutEnding } from "../../../../model/language.js";
import { count } from "../../../../support/text.js";
import { readFaults, type Withheld } from "./faults.js";

/** The name of the kind, and of its one part. */
const OWN_TESTS = "own-tests";

/** The judge has refused the assignment already if the solution's tests miss a faulty version. */
function versionsAreCaught({ assignment, result }: VerifyEvidence): Claim[] {
  const part = result.parts.find(({ id }) => id === OWN_TESTS);
  if (!part) return [];
  const arePlanted = (assignment.withheld?.[OWN_TESTS] as Withheld | undefined)?.versions.length === 0;
  const title = `The solution's tests catch ${count(part.checks.length, `${arePlanted ? "planted " : ""}faulty version`)}`;
  const advice = `Write faulty versions in ${pathsOf(assignment.id).faultyVersions}, so that students learn which rule their tests miss.`;
  return [{ title, flaws: [], advice: arePlanted ? [advice] : [] }];
}

/** Tests that the student writes. Each faulty version of the solution that they catch earns an equal share. */
export const ownTests: PartKind = {
  schema: { ownTests: z.strictObject({ points, file: fileName.optional(), hint: text.optional() }).optional() },
  faultsIn: ({ ownTests: own, parts }) =>
    own && parts.some(({ id, file }) => id === OWN_TESTS || (file && file === own.file))
      ? [["ownTests", `give the tests a file of their own, and no other part the id "${OWN_TESTS}"`]]
      : [],
  partsIn({ ownTests: own }, mainFile) {
    const file = own?.file ?? `${withoutEnding(mainFile)}.test${endingOf(mainFile)}`;
    return own ? [{ id: OWN_TESTS, points: own.points, subject: file, file, runsAs: "tests" }] : [];
  },
  withhold: readFaults,
  claims: versionsAreCaught,
  ifPublicChecksFail: "Let the solution's test file pass on the solution, and differ from the starter's.",
};
