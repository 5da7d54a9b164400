import { NOT_WRITTEN } from "../../api/definition.js";
import { type Assignment, providedFiles } from "../../model/assignment.js";
import { endingOf, specifierFor } from "../../model/language.js";
import type { Failure, Location } from "../../model/result.js";
import { providedFileFor } from "../../model/submission.js";
import { clip, oneLine } from "../../support/text.js";
import type { Code } from "../read/code.js";
import type { Drop, Loaded, Program } from "../run/program.js";
import type { Fault } from "../sandbox/fault.js";
import { crashFailure, typeErrorAt, undefinedNameIn } from "./crash.js";
import { missingFailure } from "./missing.js";
import { syntaxFailure } from "./syntax.js";

/** Each way of dying that needs no more than its name: what follows the function's name, what happened, and a hint. */
const SENTENCES = {
  "endless-loop": [
    "endless-loop",
    "never finishes",
    "It was stopped after millions of steps, far more than it should need.",
    "What has to change for the loop to end, and does every round bring that closer?",
  ],
  recursion: [
    "recursion",
    "calls itself without end",
    "The calls went so deep that there was no room for another.",
    "In which case should it stop calling itself, and does it ever get there?",
  ],
  memory: [
    "memory",
    "runs out of memory",
    "An array or a string grew until there was no room left.",
    "Which loop keeps adding to it, and what should end that loop?",
  ],
  "too-much-output": [
    "too-much-output",
    "prints without end",
    "It was stopped after pages and pages of output.",
    "Which loop holds this print, and what should end it? If it should wait for input, is the read inside the loop?",
  ],
  exit: [
    "exit",
    "ends the whole program",
    "It calls process.exit, so whoever called it never gets an answer.",
    "Would return do what you want?",
  ],
  "never-settles": [
    "endless-loop",
    "never finishes",
    "It awaits a promise that nothing will ever resolve.",
    "What is the await waiting for?",
  ],
  "out-of-input": [
    "unexpected-read",
    "waits for input",
    "It asks for input, but nothing is typed in this check.",
    "Is what it needs among its parameters already?",
  ],
  "disk-full": [
    "too-much-output",
    "uses its files without end",
    "It was stopped because the disk was full, or after far more reading and writing than it should need.",
    "Which loop holds this line, and what should end it?",
  ],
  "too-large": [
    "memory",
    "gives back far too much",
    "Its answer has hundreds of thousands of values in it.",
    "How long should the answer be?",
  ],
} as const;

const MOST_FRAMES = 10;

export function programNoun({ context }: Program): string {
  return context.definition.programIsCalled ?? "program";
}

/** The student's own lines in a stack trace, the innermost first. */
export function locationsIn(stack: string | undefined, code: Code): Location[] {
  const frames = [...(stack ?? "").slice(0, 20_000).matchAll(/student\/([^\n]+?):(\d+)(?::\d+)?\)?$/gm)];
  return frames.slice(0, MOST_FRAMES).flatMap(([, file, line]) => {
    const source = code.files.find(({ name }) => name === file);
    return source ? { file, line: Math.max(1, Math.min(Number(line), source.text.split("\n").length)) } : [];
  });
}

export function locationIn(stack: string | undefined, code: Code): Location | undefined {
  return locationsIn(stack, code)[0];
}

/** The line on which the stack runs out is a matter of chance. The call that is made again and again is not. */
function lineOfFault({ kind, stack }: Fault, code: Code): Location | undefined {
  const frames = locationsIn(stack, code);
  const isRepeated = (one: Location): boolean =>
    frames.some((other) => other !== one && other.file === one.file && other.line === one.line);
  return (kind === "recursion" ? frames.find(isRepeated) : undefined) ?? frames[0];
}

function importFailure(subject: string, specifier: string, assignment: Assignment, location?: Location): Failure {
  const provided = Object.keys(providedFiles(assignment));
  const name = clip(oneLine(specifier), 80);
  const offersScanner = !!providedFileFor("./scanner", provided) && /readline|prompt|stdin|input|inquirer/.test(name);
  const ownFile = {
    explanation: `The file ${name} was not found. It has to be a ${endingOf(assignment.mainFile)} file in the same folder, or in a folder below.`,
    hint: "Is its name spelled right, and is it handed in along with this file?",
  };
  const elsewhere = {
    explanation:
      "Your code may import the provided files, files of your own, and Node's modules, but none for the network or for other programs.",
    hint: offersScanner
      ? "Which method of the provided Scanner reads what you need?"
      : "Can you do this with the language alone?",
  };
  const home = /^([\w/-]+)\.\w+$/.exec(name)?.[1];
  if (home && !endingOf(name)) {
    elsewhere.explanation = `${home} has nothing of that name.`;
    elsewhere.hint = "Is its name spelled right, and does it come from that module?";
  }
  const meant = providedFileFor(`./${name}`, provided);
  if (meant) elsewhere.hint = `Without ./ in front, an import means a package. Did you mean "${specifierFor(meant)}"?`;
  const headline = `${subject} uses ${name}, which is not available`;
  return { kind: "unsupported-import", headline, location, ...(name.startsWith(".") ? ownFile : elsewhere) };
}

function slowFailure(
  subject: string,
  { times, allowed, limit }: Fault & { kind: "too-slow" },
  location?: Location,
): Failure {
  const explanation = times
    ? `Its answer is right, but it took about ${times.toLocaleString("en")} times the steps that a good solution takes. The limit is ${allowed} times.`
    : `It passes checks that are less work, but here it was stopped at the limit on ${limit}, far beyond what a good solution needs.`;
  const hint = "Which work does it do again and again, and could it do that once, or not at all?";
  return { kind: "too-slow", headline: `${subject} is too slow`, location, explanation, hint };
}

/** Why a top-level statement was left out, as a failure of `subject`, which needed it. */
export function dropFailure(subject: string, id: number, drop: Drop, program: Program): Failure {
  const { file, line, cut, names, declaresFunction } = program.code.statements[id];
  if (drop.kind === "does-not-compile") {
    const location = { file, line: drop.line ?? line };
    const name = declaresFunction ? names[0] : subject;
    const clearer = typeErrorAt(location, program.code);
    return syntaxFailure(name, { message: drop.message, isJava: cut?.isJava, clearer }, location);
  }
  const failure = faultFailure(subject, drop, program);
  return { ...failure, location: failure.location ?? { file, line } };
}

/** Says in plain words what stopped `subject`. With `loaded`, a fault is traced back to a statement that was left out. */
export function faultFailure(subject: string, fault: Fault, program: Program, loaded?: Loaded): Failure {
  const { code, context } = program;
  const location = lineOfFault(fault, code) ?? code.declarations[subject]?.location;
  if (fault.kind === "missing") return missingFailure(fault.name, code, context.assignment);
  if (fault.kind === "unsupported-import") return importFailure(subject, fault.specifier, context.assignment, location);
  if (fault.kind === "lacking") {
    const thing = clip(oneLine(fault.thing), 80);
    const explanation = "Node has it, so this is no mistake of yours. The mark is pending, for your teacher to decide.";
    const hint = "To have it marked at once, can you do without it?";
    const headline = `${subject} uses ${thing}, which the checks do not have`;
    return { kind: "beyond-sandbox", headline, location, explanation, hint };
  }
  if (fault.kind === "started-while-loading") {
    const starts = `starts the ${programNoun(program)}`;
    const explanation = `A line outside the functions ${starts} as soon as the file is loaded, so it was left out.`;
    const hint = "Can that line move into a function?";
    return { kind: "crash", headline: `${subject} needs a line that ${starts}`, location, explanation, hint };
  }
  if (fault.kind === "too-slow") return slowFailure(subject, fault, location);
  if (fault.kind === "unparsed") {
    const [file, cut] = code.files.flatMap(({ name, cuts }) => cuts.map((one) => [name, one] as const))[fault.cut];
    return syntaxFailure(subject, cut, { file, line: cut.errorLine });
  }
  if (fault.kind !== "dropped" && fault.kind !== "uncaught") {
    const [kind, what, explanation, hint] = SENTENCES[fault.kind];
    return { kind, headline: `${subject} ${what}`, location, explanation, hint };
  }
  const early =
    fault.kind === "uncaught" &&
    context.assignment.graded.find((name) => fault.message === `${name} is not initialized`);
  if (early) return missingFailure(early, code, context.assignment);
  const unknown = fault.kind === "uncaught" ? undefinedNameIn(fault.message) : undefined;
  for (const [id, drop] of loaded?.dropped ?? []) {
    const isCause =
      fault.kind === "dropped" ? id === fault.statement : code.statements[id].names.includes(unknown ?? "");
    if (isCause) return dropFailure(subject, id, drop, program);
  }
  for (const { name: file, cuts } of code.files) {
    const cut = cuts.find(({ variables }) => variables.includes(unknown ?? ""));
    if (cut) return syntaxFailure(subject, cut, { file, line: cut.errorLine });
  }
  if (fault.kind === "dropped") {
    return { kind: "crash", headline: `${subject} needs code that could not be loaded`, location };
  }
  if (fault.message !== NOT_WRITTEN) return crashFailure(subject, fault, location, code, context.assignment);
  const explanation = `It still has the starter's line that throws "${NOT_WRITTEN}". Put your own code in its place.`;
  return { kind: "not-written", headline: `${subject} is not written yet`, location, explanation };
}
