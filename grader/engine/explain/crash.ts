import { type Assignment, importLine, providerOf } from "../../model/assignment.js";
import { languageOf, specifierFor } from "../../model/language.js";
import type { Failure, Location } from "../../model/result.js";
import { clip, listed, oneLine } from "../../support/text.js";
import type { Code } from "../read/code.js";
import { ts } from "../read/compiler.js";
import { allIn, lineAt, lineOf } from "../read/syntax.js";

const OF_THE_NETWORK = ["fetch", "WebSocket"];

const JAVA_CLASSES = ["System", "Character", "Integer", "Arrays", "ArrayList", "HashMap", "StringBuilder", "File"];

const SURELY_A_FUNCTION =
  /^(console\.(log|error)|Math\.(abs|ceil|floor|max|min|pow|random|round|sqrt|trunc)|Number|String|parseInt|parseFloat)$/;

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
      explanation: `${name} is Java's, and the file must be ${languageOf(code.main)}.`,
      hint: `How does ${languageOf(code.main)} do what this line needs?`,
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
      hint: `Is the line ${importLine(`{ ${name} }`, specifierFor(home), assignment)} still at the top?`,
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

function isSurelyAFunction(callee: string, { statements }: Code): boolean {
  const isDeclared = statements.some(({ declaresFunction, names }) => declaresFunction && names.includes(callee));
  return isDeclared || SURELY_A_FUNCTION.test(callee);
}

/** The sandbox does not say what it failed to call, so this names the calls on that line that it may have been. */
function calleesAt(location: Location | undefined, code: Code): string | undefined {
  const tree = code.files.find(({ name }) => name === location?.file)?.tree;
  const line = Number(location?.line);
  const callees = (tree ? allIn(tree, ts.isCallExpression) : [])
    .filter((call) => lineOf(call) <= line && line <= lineAt(call.getSourceFile(), call.arguments.pos))
    .map(({ expression }) =>
      ts.isPropertyAccessExpression(expression) && expression.getWidth() > 40 ? expression.name : expression,
    )
    .map((callee) => clip(oneLine(callee.getText()), 60));
  const ofTypes = callees.filter((callee) => typeErrorAt(location, code)?.includes(`'${callee.replace(/.*\./, "")}'`));
  const doubtful = ofTypes.length > 0 ? ofTypes : callees.filter((callee) => !isSurelyAFunction(callee, code));
  return doubtful.length > 0 ? listed([...new Set(doubtful)], "or") : undefined;
}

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
  const callee = error.message === "not a function" && calleesAt(location, code);
  const message = callee ? `${callee} is not a function` : error.message;
  const said = clip(oneLine(error.name ? `${error.name}: ${message}` : message), 300);
  const onThatLine = typeErrorAt(location, code);
  return {
    ...crash,
    explanation: `It threw ${said}${onThatLine ? `\nTypeScript says of this line: ${onThatLine}` : ""}`,
    hint:
      BY_MESSAGE.find(([pattern]) => pattern.test(error.message))?.[1] ??
      "What values do the variables on this line have, when it goes wrong?",
  };
}
