import { type Part, pathIn, withoutTests } from "../../../../model/assignment.js";
import { type Change, withChanges } from "../../../../model/change.js";
import { pathsOf } from "../../../../model/course-paths.js";
import { noteText } from "../../../../model/problems.js";
import type { CheckResult, Failure, Location, Note } from "../../../../model/result.js";
import type { Submission } from "../../../../model/submission.js";
import { AssignmentFault, UserError } from "../../../../support/user-error.js";
import type { GradingContext } from "../../../run/context.js";
import { equalShares, scoreOf } from "../../checks.js";
import type { Judge } from "../../judge.js";
import { missingFile, noTests, notesOnSuite, nothingCounts, setAsideNotes, unreadableFile } from "./explain.js";
import type { FaultyVersion, Withheld } from "./faults.js";
import { plantedVersions } from "./planted.js";
import { type CodeUnderTest, Suite, withTestRunner } from "./suite.js";
import { homesIn, TestFiles } from "./test-files.js";
import { linksToVersion, loads, relaid, versionUnderTest } from "./versions.js";

/** How a student's tests did. `failure` is why none of them counts. */
interface Verdict {
  caught: boolean[];
  notes: Note[];
  failure?: Failure;
  /** Where the first test is that was set aside. It may be the one that was meant to catch a version. */
  setAsideAt?: Location;
  unsettled?: string;
}

/** Marks the student's tests by running them on the solution, and then on each faulty version of it. */
export async function judgeOnVersions(part: Part, context: GradingContext, withheld: Withheld): Promise<Judge> {
  const { assignment, definition } = context;
  const solution = assignment.solution as Submission;
  const paths = pathsOf(assignment.id);
  const withRunner = withTestRunner(context);
  const code = withoutTests(solution, assignment);
  const changed = ({ changes }: { changes: Change[] }) => versionUnderTest(context, withChanges(code, changes));
  const correct = changed({ changes: [] });
  const control = versionUnderTest(context, relaid(code));
  const suiteOf = (submission: Submission, entry: string, homes: string[]): Suite =>
    new Suite(context, withRunner, new TestFiles(entry, submission, assignment, linksToVersion(homes)), correct);

  const model = suiteOf(solution, part.file, []);
  const modelFile = `${paths.solutionFolder}/${part.file}`;
  const refuse = (fault: string): never => {
    throw new AssignmentFault(fault, "Nobody was graded.");
  };
  const [wrong] = setAsideNotes(model);
  if (wrong) refuse(`${modelFile}:${wrong.location?.line}: ${noteText(wrong)} Fix the test or the solution.`);
  const isCaught = (version: CodeUnderTest): boolean => loads(context, version) && model.catches(version);
  const versions: FaultyVersion[] =
    withheld.versions.length > 0
      ? withheld.versions
      : plantedVersions(context.workspace, withheld.accepted, (one) => isCaught(changed(one)));
  if (versions.length === 0) refuse(`${modelFile} catches no planted fault. Add tests to it.`);
  const faulty = versions.map(changed);
  for (const [at, { title }] of withheld.versions.entries()) {
    const where = `${paths.faultyVersions}, entry ${at + 1}`;
    if (!loads(context, faulty[at]))
      refuse(`${where}: with its "becomes", the solution does not compile or load. Fix that entry.`);
    if (!model.catches(faulty[at]))
      refuse(`${where}: ${modelFile} does not catch ${title}. Add a test that does, or take the entry out.`);
  }
  const worth = equalShares(part.points, versions.length);

  const verdictOn = (submission: Submission, homes: string[]): Verdict => {
    const entry = pathIn(submission, part.file, assignment);
    if (!entry) return { caught: [], notes: [], failure: missingFile(part.file) };
    // Most of what `verify` grades has the solution's tests.
    if (model.files.names.every((name) => submission.files[name] === solution.files[name]) && entry === part.file)
      return { caught: faulty.map(() => true), notes: notesOnSuite(model) };
    try {
      const suite = suiteOf(submission, entry, homes);
      const setAside = setAsideNotes(suite);
      const notes =
        suite.guesses.length > 0 ? [...notesOnSuite(suite), ...setAside] : [...setAside, ...notesOnSuite(suite)];
      const caught = faulty.map((version) => suite.catches(version));
      const unsettled = suite.shortfall && caught.includes(false) ? `${part.file} ${suite.shortfall}` : undefined;
      if (!caught.includes(true))
        return { caught, notes, unsettled, failure: suite.testsAnything ? undefined : nothingCounts(part.file, suite) };
      if (!suite.catches(control)) return { caught, notes, unsettled, setAsideAt: setAside[0]?.location };
      const why =
        "They fail on the correct code once it is laid out differently. Tests may look only at what the code does.";
      return { caught: [], notes, failure: noTests("Your tests depend on how the code is written", why) };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { caught: [], notes: [], failure: unreadableFile(part.file, error.message) };
    }
  };

  return {
    async mark({ submission, program, parts, notes }) {
      const verdict = verdictOn(submission, homesIn(program.code));
      const checks = versions.map(({ title }, at): CheckResult => {
        const check = { id: `${part.id}/${at + 1}`, title: `should catch ${title}`, hidden: true, points: worth[at] };
        const missed: Failure = {
          kind: "missed-fault",
          headline: `Your tests do not catch ${title}`,
          explanation: "All your tests that count pass on that version too.",
          hint:
            definition.ownTests?.hint ?? "For which input would that version give a wrong answer? Does a test try one?",
          ...(verdict.setAsideAt && {
            location: verdict.setAsideAt,
            hint: "The test on this line is set aside, so it catches nothing. The note at the end says why. Fix that first.",
          }),
        };
        return verdict.caught[at]
          ? { ...check, passed: true }
          : { ...check, passed: false, failure: verdict.failure ?? missed };
      });
      parts.push({
        id: part.id,
        score: scoreOf(checks),
        maxScore: part.points,
        checks,
        ...(verdict.unsettled && { unsettled: verdict.unsettled }),
      });
      notes.push(...verdict.notes);
    },
  };
}
