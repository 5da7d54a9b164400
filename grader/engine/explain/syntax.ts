import type { Failure, Location } from "../../model/result.js";
import { clip, oneLine } from "../../support/text.js";
import { CAUSES } from "../read/cause.js";

const JAVA_HINT =
  "TypeScript writes `let count = 0` for `int count = 0`, `console.log` for `System.out.println`, and " +
  "`function name(text: string): number` for `static int name(String text)`. Which does this line need?";

/** For the causes that are a plain sentence already. */
const QUESTIONS = new Map([
  [CAUSES.note, "Is this line meant as a comment?"],
  [CAUSES.python, "How does the starter begin this function, and where do its { and } go?"],
  [CAUSES.header, "Compare it with the starter's, word by word. Where do they differ?"],
  [CAUSES.semicolon, "A ; ends a statement. Should this function end before its body has begun?"],
  [CAUSES.closedEarly, "Is there a } too many further up, or a { too few?"],
]);

/** The parsers' terse messages, with a plain sentence and a question for each of the common ones. */
const PLAIN: [RegExp, string, string][] = [
  [
    /^'\}' expected/,
    "A { is never closed with a }.",
    "Go through the function from this line on. Which { has no partner?",
  ],
  [/^'\*\/' expected/, "A comment starts with /* and is never closed with */.", "Where should this comment end?"],
  [
    /^'\(' expected/,
    "An opening ( is missing.",
    "Does the condition, or the list of parameters, stand between ( and )?",
  ],
  [
    /^(break|continue) must be inside/,
    "This $1 is not inside a loop.",
    "Does the loop's } come too early? The function that you give to forEach is no loop either.",
  ],
  [
    /^'([)\]])' expected/,
    "A closing $1 is missing.",
    "Count the brackets on this line and the one before. Does each have its partner?",
  ],
  [
    /^Merge conflict/,
    "Git has left the markers of a merge conflict here (<<<<<<<, ======= and >>>>>>>).",
    "Which of the two versions do you want to keep? The markers go too.",
  ],
  [
    /^yield is outside/,
    "This yield is in a function that has no * in front of its name.",
    "Is the * missing? The function that you give to forEach cannot yield either, but a for…of loop can.",
  ],
  [/^await is outside/, "This await is in a function that is not async.", "Should async stand in front of its name?"],
  [/^missing initializer for const/, "A const gets no value here.", "Should it get one with =, or be a let?"],
  [/^Unterminated (string|template)/, "A quotation mark is never closed.", "Where should this text end?"],
  [
    /^Invalid character/,
    "There is a character here that TypeScript cannot read.",
    "Did a curly quote or a dash come along when you pasted something?",
  ],
  [
    /^Declaration or statement expected|^return is outside/,
    "This is outside any function, or is a } or an else with nothing to belong to.",
    "Does a } further up close something too early?",
  ],
  [
    /redefinition|redeclaration/,
    "A name is declared twice.",
    "Is there a second let or const for a name that exists already?",
  ],
];

interface SyntaxProblem {
  message: string;
  isJava?: boolean;
  /** Where it lies in one method, as in `Account.total`. */
  method?: string;
  /** Another tool's message, for where we have no sentence of our own. */
  clearer?: string;
}

/** A syntax error in plain words. */
export function explainSyntax({ message, isJava, clearer }: SyntaxProblem): { explanation: string; hint: string } {
  if (isJava) return { explanation: "This line is written in Java, and the file must be TypeScript.", hint: JAVA_HINT };
  const question = QUESTIONS.get(message);
  if (question) return { explanation: message, hint: question };
  for (const [pattern, sentence, hint] of PLAIN) {
    const found = pattern.exec(message);
    if (found) return { explanation: sentence.replace("$1", found[1]), hint };
  }
  return {
    explanation: `TypeScript cannot read this line. It says: ${clip(oneLine(clearer ?? message), 200).replace(/\.?$/, ".")}`,
    hint: "What does your editor underline on this line, or at the end of the one before?",
  };
}

export function syntaxFailure(subject: string, problem: SyntaxProblem, location: Location): Failure {
  const headline = `${problem.method ?? subject} has a syntax error, so it cannot run`;
  return { kind: "syntax-error", headline, location, ...explainSyntax(problem) };
}
