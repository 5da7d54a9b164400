import { type Assignment, isVariable } from "../../model/assignment.js";
import { isJavaScript, languageOf } from "../../model/language.js";
import type { Failure } from "../../model/result.js";
import type { Code } from "../read/code.js";
import { ts } from "../read/compiler.js";
import { syntaxFailure } from "./syntax.js";

/** Why a graded function is not there to be called. */
export function missingFailure(name: string, code: Code, assignment: Assignment): Failure {
  if (code.isJava) {
    return {
      kind: "java",
      headline: `${code.main} holds Java, and it must be ${languageOf(code.main)}`,
      location: { file: code.main, line: 1 },
      explanation: isJavaScript(code.main)
        ? "In JavaScript a function needs no class around it, and starts with the word function."
        : "In TypeScript a function needs no class around it, and a type comes after its name.",
      hint: "The starter has the first line of each function. Can you move your logic into it, one function at a time?",
    };
  }
  const home = assignment.exports[name]?.file ?? name;
  const declaration = code.declarations[name];
  const [use, used] = isVariable(name, assignment) ? ["read", "read"] : ["call", "called"];
  if (!declaration && assignment.files[home] && !code.paths[home]) {
    const explanation = `There is no ${home}${home === name ? "" : `, and no other file has ${name}`}.`;
    return {
      kind: "missing",
      headline: `${name} is missing`,
      explanation,
      hint: "Did you hand in that file, with that name?",
    };
  }
  if (declaration && !declaration.isMisspelled) {
    return {
      kind: "crash",
      headline: `${name} is ${used} before line ${declaration.location.line} has declared it`,
      location: declaration.location,
      hint: `Can the ${use} move below that line?`,
    };
  }
  if (declaration) {
    return {
      kind: "misspelled",
      headline: `${name} is missing, but ${declaration.name} is there`,
      location: declaration.location,
      explanation: `The checks ${use} ${name}, so the name must be exactly the same, with the same capital letters.`,
      hint: `Did you mean ${name} where you wrote ${declaration.name}?`,
    };
  }
  const main = code.files.find((file) => file.name === code.paths[home]) ?? code.files[0];
  const swallowed = main.cuts.find((cut) => cut.mentions.includes(name));
  if (swallowed) return syntaxFailure(name, swallowed, { file: main.name, line: swallowed.errorLine });
  const parameters = assignment.exports[name]?.parameters?.join(", ");
  const isNested = main.text.includes(name) && code.names().includes(name);
  return {
    kind: "missing",
    headline: `${name} is missing`,
    explanation: isNested
      ? `${name} is declared inside something else, or in a file that could not be found, where the checks cannot ${use} it.`
      : `${main.name} has no ${parameters === undefined ? `variable ${name}` : `${name}(${parameters})`}.`,
    hint: isNested
      ? "Is a } missing further up, or a file that you import?"
      : "Is it still to be written, or does it have another name?",
  };
}

/** For a graded variable that still has the starter's `undefined`. */
export function unwrittenVariable(name: string, code: Code): Failure | undefined {
  const { node, location, isVariable } = code.declarations[name] ?? {};
  const value = node && ts.isVariableDeclaration(node) ? node.initializer : node;
  if (!isVariable || !/^undefined!?$/.test(value?.getText() ?? "")) return undefined;
  const explanation = "Its value is still undefined. Put your own in the place of that word.";
  return { kind: "not-written", headline: `${name} is not written yet`, location, explanation };
}
