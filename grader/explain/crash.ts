import type { Assignment } from "../assignment/assignment.js";
import type { Code } from "../read/code.js";
import type { Failure, Location } from "../result/result.js";
import { likelyMeaning } from "../support/spelling.js";
import { clip, oneLine } from "../support/text.js";
import { JAVA_HINT } from "./syntax.js";

const WELL_KNOWN = ["console", "process", "Math", "String", "Number", "Array", "Object", "true", "false", "undefined"];

type Advice = Pick<Failure, "explanation" | "hint">;

export function undefinedNameIn(message: string): string | undefined {
  return /^'(.+)' is not defined$/.exec(message)?.[1];
}

function adviceOnName(name: string, code: Code, { provided }: Assignment): Advice {
  if (name === "System") return { explanation: "System is Java's, and the file must be TypeScript.", hint: JAVA_HINT };
  if (name === "prompt" || name === "alert") {
    return {
      explanation: `${name} exists only in a web browser.`,
      hint: "How does the handout say to read and print?",
    };
  }
  const home = Object.keys(provided).find((file) =>
    new RegExp(`export[^\\n(=]*\\b${name.replaceAll("$", "\\$")}\\b`).test(provided[file]),
  );
  if (home) {
    return {
      explanation: `${name} is not imported.`,
      hint: `Is the line import { ${name} } from "./${home.replace(/ts$/, "js")}" still at the top?`,
    };
  }
  if (code.names.includes(name)) {
    return {
      explanation: `${name} is not known on this line.`,
      hint: `A variable lives only between the { and } around its let or const. Where is ${name} declared for this line?`,
    };
  }
  const meant = likelyMeaning(name, [...code.names, ...WELL_KNOWN]);
  if (meant) return { explanation: `There is nothing called ${name}.`, hint: `Did you mean ${meant}?` };
  return {
    explanation: `${name} is used, but never declared.`,
    hint: `Is a let or const missing in front of the first ${name}?`,
  };
}

const BY_MESSAGE: [RegExp, string][] = [
  [
    /of (undefined|null)$/,
    "Something on this line has no value. Is an index past the end, or does a function not return anything?",
  ],
  [
    /not a function/,
    "Something on this line is called with ( ), but is no function. Is its name spelled right? (length takes no brackets.)",
  ],
  [
    /read-only/,
    "A const cannot be given a new value, and a string cannot be changed in place. Which does this line try?",
  ],
  [/is not initialized/, "Is a variable used above the line that declares it?"],
];

/** An error that the student's code threw and nothing caught. */
export function crashFailure(
  subject: string,
  error: { name: string; message: string },
  location: Location | undefined,
  code: Code,
  assignment: Assignment,
): Failure {
  const unknown = error.name === "ReferenceError" ? undefinedNameIn(error.message) : undefined;
  const crash: Failure = { kind: "crash", headline: `${subject} crashed`, location };
  if (unknown) return { ...crash, ...adviceOnName(clip(oneLine(unknown), 80), code, assignment) };
  const said = clip(oneLine(error.name ? `${error.name}: ${error.message}` : error.message), 300);
  const onThatLine = code.typeErrors.find(
    (note) => note.location?.file === location?.file && note.location?.line === location?.line,
  );
  return {
    ...crash,
    explanation: `It threw ${said}${onThatLine ? `\nTypeScript says of this line: ${onThatLine.message}` : ""}`,
    hint:
      BY_MESSAGE.find(([pattern]) => pattern.test(error.message))?.[1] ??
      "What values do the variables on this line have, when it goes wrong?",
  };
}
