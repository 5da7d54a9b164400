import type { Comparison, Failure, Note } from "../../../../model/result.js";
import { clip, count, oneLine } from "../../../../support/text.js";
import { undefinedNameIn } from "../../../explain/crash.js";
import { explainSyntax } from "../../../explain/syntax.js";
import { compare } from "../../../explain/values.js";
import { type Fault, STACK_IS_FULL } from "../../../sandbox/fault.js";
import { unpackCopies } from "../../../sandbox/values/table.js";
import { lacking } from "../../unsettled.js";
import { MOST_TESTS, type Thrown } from "./protocol.js";
import type { SetAside, Suite } from "./suite.js";
import { LOADING, type TestOutcome } from "./test-run.js";

const MOST_NAMED = 20;

const STOPPED: Partial<Record<Fault["kind"], string>> = {
  "endless-loop": "It never ends: it was stopped after millions of steps.",
  "never-settles": "It never ends: it waits for a promise, or a call of done, that never comes.",
  memory: "It runs out of memory.",
  recursion: "A function in it calls itself without end.",
  "too-much-output": "It prints without end.",
  "out-of-input": "It waits for input, and nothing is typed.",
  exit: "It calls process.exit.",
};

function quoted(title: string): string {
  return `"${clip(oneLine(title), 100)}"`;
}

/** `The test "adds up"`, or `This line` for one outside the tests. */
export function nameOf({ key, title }: TestOutcome): string {
  return key === LOADING ? "This line" : `The test ${quoted(title)}`;
}

/** `whose` is the code that the test ran on. */
export function comparisonOf({ thrown }: TestOutcome, whose: string): Comparison | undefined {
  try {
    const [expected, actual] = thrown?.values ? unpackCopies(thrown.values) : [];
    const comparison = compare(["the test expects", `with ${whose} it gets`], expected, actual);
    return comparison.expected === comparison.actual ? undefined : comparison;
  } catch {
    // The values come from the student's code, which can make nonsense of them.
    return undefined;
  }
}

function thrownText({ name, message }: Pick<Thrown, "name" | "message">): string {
  const said = clip(oneLine(message.replace(" // Object.is equality", "")), 200).replace(/\.?$/, ".");
  const unknown = undefinedNameIn(message);
  if (unknown) return `There is nothing called ${clip(oneLine(unknown), 80)}. Is it spelled right, and imported?`;
  if (STACK_IS_FULL.test(message)) return `${STOPPED.recursion}`;
  if (message === "not a function")
    return "It calls something that is no function. Is each name spelled right, the matcher's too?";
  return name === "AssertionError" ? `It says: ${said}` : `It throws ${clip(oneLine(name), 40)}${name && ": "}${said}`;
}

/** What went wrong in a test, as a sentence. */
export function whyFailed({ thrown, stopped }: TestOutcome): string {
  if (!stopped) return thrownText(thrown as Thrown);
  if (stopped.kind === "uncaught") return thrownText(stopped);
  if (stopped.kind === "lacking") return `It ${lacking(stopped.thing)}`;
  if (stopped.kind === "unsupported-import")
    return `It uses ${clip(oneLine(stopped.specifier), 80)}, which is not available.`;
  return STOPPED[stopped.kind] ?? "It needs code that cannot be run.";
}

function setAsideNote({ outcome, location }: SetAside): Note {
  const comparison = comparisonOf(outcome, "correct code");
  const detail = comparison ? `It expects ${comparison.expected}, and gets ${comparison.actual}.` : whyFailed(outcome);
  const message = `${nameOf(outcome)} does not pass on correct code, so it is set aside.`;
  return { kind: "own-test", message, detail, location };
}

/** Each syntax error in the tests, which costs no more than the test or the line that it is in. */
export function syntaxFailures({ files }: Suite): Failure[] {
  return files.syntaxErrors.slice(0, MOST_NAMED).map(({ file, line, message, title }) => ({
    kind: "syntax-error",
    headline: `${title === undefined ? "This line" : `The test ${quoted(title)}`} has a syntax error`,
    location: { file, line },
    ...explainSyntax({ message }, file),
  }));
}

export function setAsideNotes(suite: Suite): Note[] {
  const more = suite.setAside.length - MOST_NAMED;
  const unparsed = syntaxFailures(suite).map(({ headline, explanation, location }): Note => {
    return {
      kind: "own-test",
      message: `${headline}. ${explanation} All that can be read is still run.`,
      location,
    };
  });
  const rest: Note[] =
    more > 0 ? [{ kind: "own-test", message: `${count(more, "more test is", "more tests are")} set aside.` }] : [];
  return [...unparsed, ...suite.setAside.slice(0, MOST_NAMED).map(setAsideNote), ...rest];
}

/** What is worth knowing about the tests that did not fail. */
export function notesOnSuite({ passed, done, files, guesses }: Suite): Note[] {
  const idle = [...passed.values()].filter(({ key, asserts, declaredAt }) => key !== LOADING && !asserts && declaredAt);
  const others = idle.length > 1 ? ` The same goes for ${count(idle.length - 1, "more test")}.` : "";
  const messages = [
    guesses.length > 0 &&
      `${count(guesses.length, "test that passes does", "tests that pass do")} not count, since other tests expect other answers of the same calls. Keep one answer for each call.`,
    done?.hasOnly && "There is an .only in your tests. All of them are run even so.",
    done?.hasTooMany && `There are more than ${MOST_TESTS.toLocaleString("en")} tests. Those after that are not run.`,
    !done &&
      "Your tests could not be run to their end: they take too many steps, or upset what runs them. Those that passed until then count.",
  ];
  return [
    ...idle.slice(0, 1).map((test): Note => {
      const message = `${nameOf(test)} asserted nothing. A test needs something like expect(answer).toBe(wanted).${others}`;
      return { kind: "own-test", message, location: files.placesIn(test.declaredAt)[0] };
    }),
    ...messages.flatMap((message): Note[] => (message ? [{ kind: "own-test", message }] : [])),
  ];
}

export function noTests(headline: string, explanation: string, hint?: string): Failure {
  return { kind: "no-tests", headline, explanation, hint };
}

export function missingFile(file: string): Failure {
  return noTests(
    `${file} is missing`,
    `Your tests belong in ${file}, beside your code.`,
    "Has it just that name, and did you hand it in?",
  );
}

export function unreadableFile(file: string, why: string): Failure {
  return noTests(`${file} cannot be read`, why);
}

/** Why not one test counts. */
export function nothingCounts(file: string, { setAside, files, asserting }: Suite): Failure {
  if (asserting.length > 0)
    return noTests(
      `The tests in ${file} never call the assignment's code`,
      "So they pass whether that is right or wrong. If the file has its own copy of a function, they test only that copy.",
      "Can you delete the copy, and import the function instead?",
    );
  if (setAside.length + files.syntaxErrors.length === 0)
    return noTests(
      `${file} has no test that asserts anything`,
      "A test calls a function, and says with expect or assert what its answer should be.",
    );
  return noTests(
    `No test in ${file} counts`,
    "A test counts if it asserts something and passes on correct code. The notes name those that were set aside.",
    "Does the handout agree with what each test expects, and is that of the right type?",
  );
}
