import { filesWithRole } from "../../model/assignment.js";
import type { Failure } from "../../model/result.js";
import { clip, listed, oneLine } from "../../support/text.js";
import { changesBetween, type Files } from "../node/disk.js";
import type { Check } from "../run/check.js";
import { compare, showValue } from "./values.js";

const MOST_FILES = 3;
const LONGEST_TEXT = 300;
const LONGEST_PATH = 60;

/** What the code last ran with, and the files around that. */
interface Run {
  args: unknown[];
  before: Files;
  after: Files;
  returned: unknown;
}

function lastRunOf({ calls, conversations, fatalCall }: Check): Run | undefined {
  const [call, played] = [fatalCall ?? calls.at(-1), conversations.at(-1)];
  if (call) return { args: call.argsBefore, before: call.filesBefore, after: call.filesAfter, returned: call.returned };
  if (!played) return undefined;
  const { args, input, files = {} } = played.dialogue;
  return { args: [...args, ...input], before: files, after: played.filesAfter, returned: played.returned };
}

function quoted(text: string): string {
  return clip(showValue(text.slice(0, LONGEST_TEXT)), LONGEST_TEXT);
}

/** The student has the data files, so one is shown only if the code was pointed at it. */
function linesOnGivenFiles({ args, before }: Run, data: Files): string[] {
  return Object.entries(before)
    .filter(([path, text]) => args.includes(path) || data[path] !== text)
    .sort(([first], [second]) => Number(args.includes(second)) - Number(args.includes(first)))
    .slice(0, MOST_FILES)
    .map(([path, text]) => `// ${clip(oneLine(path), LONGEST_PATH)} holds ${quoted(text)}`);
}

/** An assertion on what a spec read from a file is about that file, and not about what the last call returned. */
function aboutFile(path: string, run: Run, failure: Failure, { expected, actual }: Record<string, unknown>): Failure {
  if (!Object.hasOwn(run.after, path)) {
    const others = changesBetween(run.before, run.after).flatMap(([name, text]) =>
      text === undefined ? [] : clip(oneLine(name), LONGEST_PATH),
    );
    const instead = others.length > 0 ? ` It wrote to ${listed(others.slice(0, MOST_FILES))}.` : "";
    return { ...failure, comparison: undefined, explanation: `Afterwards there is no file ${path}.${instead}` };
  }
  if (failure.comparison && typeof expected === "string" && typeof actual === "string") {
    const comparison = compare([`${path} should hold`, "yours holds"], expected, actual);
    return {
      ...failure,
      comparison,
      explanation: run.before[path] === run.after[path] ? "It was not changed." : undefined,
    };
  }
  const explanation = [`Afterwards ${path} holds ${quoted(run.after[path])}.`, failure.explanation];
  return { ...failure, explanation: explanation.filter(Boolean).join(" ") };
}

/** Adds what the files held to the failure of a check. */
export function withFiles(failure: Failure, check: Check): Failure {
  const run = lastRunOf(check);
  if (!run || !failure.calls) return failure;
  const data = filesWithRole(check.partRun.program.context.assignment, "data");
  const shown = { ...failure, calls: [...linesOnGivenFiles(run, data), ...failure.calls] };
  const { lastRead } = check.disk;
  if (lastRead?.among !== run.after || failure.kind !== "wrong-answer") return shown;
  const subject = check.lastAssertion?.subject;
  // A spec may also read a file to work out what a function should return.
  const isAboutAnswer = subject === run.returned && (subject !== undefined || Object.hasOwn(run.after, lastRead.path));
  return isAboutAnswer ? shown : aboutFile(lastRead.path, run, shown, Object(check.error?.value));
}
