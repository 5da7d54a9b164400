import { inLanguageOf, isJavaScript, languageOf } from "../../model/language.js";
import type { Failure, Location } from "../../model/result.js";
import { clip, oneLine } from "../../support/text.js";
import { CAUSES } from "../read/recovery/cause.js";

function javaHint(file: string): string {
  const header = isJavaScript(file) ? "function name(text)" : "function name(text: string): number";
  const others = "`let count = 0` for `int count = 0`, `console.log` for `System.out.println`";
  return `${languageOf(file)} writes ${others}, and \`${header}\` for \`static int name(String text)\`. Which does this line need?`;
}

/** For the causes that are a plain sentence already. */
const QUESTIONS = new Map([
  [CAUSES.note, "Is this line meant as a comment?"],
  [CAUSES.python, "How does the starter begin this function, and where do its { and } go?"],
  [CAUSES.header, "Compare it with the starter's, word by word. Where do they differ?"],
  [CAUSES.semicolon, "A ; ends a statement. Should this function end before its body has begun?"],
  [CAUSES.closedEarly, "Is there a } too many further up, or a { too few?"],
]);

/** The parsers' terse messages, with a plain sentence and a question for each of the common ones. */
// biome-ignore format: a table
const PLAIN: [RegExp, string, string][] = [
  [/^'\}' expected/, "A { is never closed with a }.",
    "Go through the function from this line on. Which { has no matching }?"],
  [/^'\*\/' expected/, "A comment starts with /* and is never closed with */.", "Where should this comment end?"],
  [/^'\(' expected/, "An opening ( is missing.",
    "Does the condition, or the list of parameters, stand between ( and )?"],
  [/^(break|continue) must be inside/, "This $1 is not inside a loop.",
    "Does the loop's } come too early? The function that you give to forEach is no loop either."],
  [/^'([)\]])' expected/, "A closing $1 is missing.",
    "Look at this line and the one before. Does every ( have its ), and every [ its ]?"],
  [/^Merge conflict/, "Git has left the markers of a merge conflict here (<<<<<<<, ======= and >>>>>>>).",
    "Which of the two versions do you want to keep? The markers go too."],
  [/^yield is outside/, "This yield is in a function that has no * in front of its name.",
    "Is the * missing? The function that you give to forEach cannot yield either, but a for…of loop can."],
  [/^await is outside/, "This await is in a function that is not async.", "Should async stand in front of its name?"],
  [/^missing initializer for const/, "A const gets no value here.", "Should it get one with =, or be a let?"],
  [/^Unterminated (string|template)/, "A quotation mark is never closed.", "Where should this text end?"],
  [/^Invalid character/, "There is a character here that TypeScript cannot read.",
    "Did a curly quote or a dash come along when you pasted something?"],
  [/^Declaration or statement expected|^return is outside/, "This is outside any function, or is a } or an else with nothing to belong to.",
    "Does a } further up close something too early?"],
  [/^(Expression|Type|Argument expression|Identifier|Variable declaration) expected/, "Something is missing on this line: a sign or a keyword has no value or name next to it.",
    "Is this line finished? Read it from left to right. Where does it stop making sense?"],
  [/^'(catch|try|while)'.* expected/, "The $1 that belongs to this block is missing.",
    "A try needs a catch, and a do needs a while. Does a } stand in the wrong place between them?"],
  [/reserved word|not allowed as a (variable declaration|parameter) name/, "A keyword of TypeScript is used as a name here, or stands where no keyword can.",
    "Does this name need another word? If not, is the line before it finished?"],
  [/invalid (assignment|increment)/, "The left side of = must be a variable, or a place in an array or an object.",
    "Do you want to store a value here, or to compare two values with ===?"],
  [/redefinition|redeclaration/, "A name is declared twice.",
    "Is there a second let or const for a name that exists already?"],
];

interface SyntaxProblem {
  message: string;
  isJava?: boolean;
  /** Where it lies in one method, as in `Account.total`. */
  method?: string;
  /** Another tool's message, for where we have no sentence of our own. */
  clearer?: string;
}

/** A syntax error of that file in plain words. */
export function explainSyntax(
  { message, isJava, clearer }: SyntaxProblem,
  file: string,
): { explanation: string; hint: string } {
  const worded = (sentence: string): string => inLanguageOf(file, sentence);
  if (isJava)
    return {
      explanation: worded("This line is written in Java, and the file must be TypeScript."),
      hint: javaHint(file),
    };
  const question = QUESTIONS.get(message);
  if (question) return { explanation: worded(message), hint: question };
  for (const [pattern, sentence, hint] of PLAIN) {
    const found = pattern.exec(message);
    if (found) return { explanation: worded(sentence).replace("$1", found[1]), hint };
  }
  // What the parser expected, such as a comma, is seldom what is wrong.
  const said = clearer ? ` It says: ${clip(oneLine(clearer), 200).replace(/\.?$/, ".")}` : "";
  return {
    explanation: `${worded("TypeScript cannot read this line.")}${said || " The mistake is here, or at the end of the line before."}`,
    hint: "Does every (, [, { and quotation mark have its partner? Is a sign missing between two words? Is any of it a note, or from another language?",
  };
}

export function syntaxFailure(subject: string, problem: SyntaxProblem, location: Location): Failure {
  const headline = `${problem.method ?? subject} has a syntax error, so it cannot run`;
  return { kind: "syntax-error", headline, location, ...explainSyntax(problem, location.file) };
}
