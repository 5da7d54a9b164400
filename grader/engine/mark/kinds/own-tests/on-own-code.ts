import { type Part, pathIn, scriptsOf } from "../../../../model/assignment.js";
import type { Failure, Note } from "../../../../model/result.js";
import type { Submission } from "../../../../model/submission.js";
import { groupBy } from "../../../../support/group-by.js";
import { someOf } from "../../../../support/text.js";
import { UserError } from "../../../../support/user-error.js";
import type { Code } from "../../../read/code.js";
import type { GradingContext } from "../../../run/context.js";
import { recordingLines, unreachedLines } from "../../../run/lines-reached.js";
import { Program } from "../../../run/program.js";
import { eventOf } from "../../../run/recording.js";
import { equalShares, numberedId } from "../../checks.js";
import type { Judge } from "../../judge.js";
import {
  comparisonOf,
  missingFile,
  nameOf,
  notesOnSuite,
  nothingCounts,
  syntaxFailures,
  unreadableFile,
  whyFailed,
} from "./explain.js";
import { type CodeUnderTest, type SetAside, Suite, withTestRunner } from "./suite.js";
import { homesIn, TestFiles } from "./test-files.js";

const MOST_SHOWN = 20;

function failingTest({ outcome, location }: SetAside): Failure {
  const comparison = comparisonOf(outcome, "your code");
  return {
    kind: "failing-test",
    headline: `${nameOf(outcome)} fails on your code`,
    location,
    ...(comparison ? { comparison } : { explanation: whyFailed(outcome) }),
    hint: "Which of them does README.md agree with? If it is the test, you have found a bug in your code. A test that is wrong will not count.",
  };
}

function unreachedNotes(program: Program): Note[] {
  const scripts = scriptsOf(program.context.assignment).map((script) => program.code.paths[script]);
  const byFile = groupBy(
    unreachedLines(program).filter(({ file }) => !scripts.includes(file)),
    ({ file }) => file,
  );
  return [...byFile.values()].map((places) => {
    const lines = places.map(({ line }) => `${line}`);
    const which = lines.length > 1 ? `lines ${someOf(lines)}` : `line ${lines[0]}`;
    return {
      kind: "own-test",
      message: `Your own tests never reach some code on ${which}. Which input would get there?`,
      location: places[0],
    };
  });
}

/** A handout has no solution. There the student's tests run on their own code, which says nothing yet about the mark. */
export function judgeOnOwnCode(part: Part, context: GradingContext): Judge {
  const { assignment } = context;
  const withRunner = withTestRunner(context);
  const underTest =
    (code: Code): CodeUnderTest =>
    (withTests) =>
      new Program({ ...context, withProvided: withTests }, code).load().snapshot ?? withTests;

  const tryTests = (submission: Submission, code: Code, notes: Note[]): Failure[] => {
    const entry = pathIn(submission, part.file, assignment);
    if (!entry) return [missingFile(part.file)];
    if (submission.files[entry].trim() === assignment.files[part.file].text.trim()) {
      const explanation = `${part.file} is still as you got it. Add tests of your own to it.`;
      return [{ kind: "not-written", headline: "Your own tests are not written yet", explanation }];
    }
    const homes = homesIn(code);
    const files = new TestFiles(entry, submission, assignment, {
      moduleFor: (asked, path) => (path && (asked || homes.includes(path)) ? `student/${path}` : undefined),
    });
    const suite = new Suite(context, withRunner, files, underTest(code));
    const failures = [...syntaxFailures(suite), ...suite.setAside.map(failingTest)].slice(0, MOST_SHOWN);
    notes.push(...notesOnSuite(suite));
    if (failures.length === 0 && !suite.testsAnything) return [nothingCounts(part.file, suite)];
    let program = recordingLines(context, code);
    // Watching each line takes steps, so it has a run of its own, in which nothing can fail for that.
    const recorded: CodeUnderTest = (withTests) => {
      program = recordingLines({ ...context, withProvided: withTests }, code);
      return program.load().snapshot ?? withTests;
    };
    suite.runForEvents(recorded, (event) => program.recording?.add(eventOf(event, program.sites)));
    notes.push(...unreachedNotes(program));
    return failures;
  };

  return {
    async mark({ submission, program, parts, notes }) {
      let failures: Failure[];
      try {
        failures = tryTests(submission, program.code, notes);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        failures = [unreadableFile(part.file, error.message)];
      }
      const outcomes = failures.length > 0 ? failures : [undefined];
      const worth = equalShares(part.points, outcomes.length);
      const checks = outcomes.map((failure, at) => ({
        id: numberedId(`${part.id}/pass-on-your-code`, at),
        title: "should pass on your own code",
        hidden: false,
        points: worth[at],
        passed: !failure,
        ...(failure && { failure }),
      }));
      parts.push({
        id: part.id,
        score: failures.length > 0 ? 0 : part.points,
        maxScore: part.points,
        checks,
        isMarkedLater: true,
      });
    },
  };
}
