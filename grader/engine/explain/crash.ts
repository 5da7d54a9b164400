import { type Assignment, providerOf } from "../../model/assignment.js";
import type { Failure, Location } from "../../model/result.js";
import { clip, oneLine } from "../../support/text.js";
import type { Code } from "../read/code.js";

const OF_THE_NETWORK = ["fetch", "WebSocket"];

const JAVA_CLASSES = ["System", "Character", "Integer", "Arrays", "ArrayList", "HashMap", "StringBuilder", "File"];

type Advice = Pick<Failure, "explanation" | "hint">;

export function undefinedNameIn(message: string): string | undefined {
  return /^'?([^']+)'? is not defined$/.exec(message)?.[1];
}

export function typeErrorAt(location: Location | undefined, { typeErrors }: Code): string | undefined {
  return typeErrors.findLast((note) => note.location?.file === location?.file && note.location?.line === location?.line)
    ?.message;
}

function adviceOnName(name: string, code: Code, assignment: Assignment): Advice {
  if (JAVA_CLASSES.includes(name)) {
    return {
      explanation: `${name} is Java's, and the file must be TypeScript.`,
      hint: "How does TypeScript do what this line needs?",
    };
  }
  if (name === "prompt" || name === "alert") {
    return {
      explanation: `${name} exists only in a web browser.`,
      hint: "How does the handout say to read and print?",
    };
  }
  if (OF_THE_NETWORK.includes(name) && !code.names().includes(name)) {
    return {
      explanation: `${name} uses the network, which your code may not do.`,
      hint: "Can you do this with the language alone?",
    };
  }
  const home = providerOf(name, assignment);
  if (home) {
    return {
      explanation: `${name} is not imported.`,
      hint: `Is the line import { ${name} } from "./${home.replace(/ts$/, "js")}" still at the top?`,
    };
  }
  if (code.names().includes(name)) {
    return {
      explanation: `${name} is not known on this line.`,
      hint: `A variable exists only between the { and } around its let or const. Where is ${name} declared for this line?`,
    };
  }
  return {
    explanation: `There is nothing called ${name}.`,
    hint: "Is it spelled right? Where is it declared or imported?",
  };
}

const BY_MESSAGE: [RegExp, string][] = [
  [
    /^ENOENT:/,
    "There is no file or folder at that path. Is it the right path, and what should happen if nothing is there?",
  ],
  [/^readline was closed/, "Does the line that closes the reader run before the last question has been asked?"],
  [
    /of (undefined|null)\b/,
    "Something on this line has no value. Is an index past the end, or does a function not return anything?",
  ],
  [/not a function/, "Something on this line is called with ( ), but it is not a function. Is its name spelled right?"],
  [
    /read-only/,
    "A const cannot be given a new value, and a string cannot be changed in place. Which does this line try?",
  ],
  [/this is not initialized/, "A subclass's constructor has to call super() before it uses this, or ends. Does yours?"],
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
  const onThatLine = typeErrorAt(location, code);
  return {
    ...crash,
    explanation: `It threw ${said}${onThatLine ? `\nTypeScript says of this line: ${onThatLine}` : ""}`,
    hint:
      BY_MESSAGE.find(([pattern]) => pattern.test(error.message))?.[1] ??
      "What values do the variables on this line have, when it goes wrong?",
  };
}
