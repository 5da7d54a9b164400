import { type Habit, habit, INSIDE, re } from "./habit.js";

/** Signs and keywords in the wrong place. */

const SIGNS: Record<string, string> = { "=<": "<=", "=>": ">=", "<>": "!==" };

export const OTHER: Habit[] = [
  habit(
    re`(?<=\bif ?\(${INSIDE})\)((?:\s{1,80}[^\s{};][^{};\n]*;){2,9}\s{1,80})(?=else\b)`,
    ") {$1} ",
    "Without { }, an if takes only one statement. So this if has ended before its else.",
    "Which lines belong to this if?",
  ),
  habit(
    re`(?<=([\w.[\]]{1,40}) ?[<>=!]={0,2} ?[\w."]{1,40} ?)(&&|\|\|)(?= ?[<>=!]=* )`,
    "$2 $1",
    "Each side of $2 must be a whole comparison. TypeScript does not carry $1 over.",
    "What is compared on the right of $2?",
  ),
  habit(
    re`\bfor ?[eE]ach(?= ?\((?:const|let|var) )`,
    "for",
    "TypeScript has no loop called $0.",
    "Which word starts a loop over items?",
  ),
  habit(re`(?<=\) )then\b`, "", "TypeScript has no word then in an if.", "What comes right after the condition?"),
  habit(
    re`(?<=^[ \t]*(console\.log|throw new \w+) )[^\s(=][^;\n]*`,
    "($0)",
    "$1 needs parentheses ( ) around what you give it.",
    "Where do they open, and where do they close?",
  ),
  habit(
    re`(?<=\b(?:function|get) )\w+(?= ?[{:])`,
    "$0()",
    "$0 needs ( ) after its name, even if it has no parameters.",
    "What is missing after the name?",
  ),
  habit(
    re`(?<=\bclass \w+ ?)\(\)`,
    "",
    "A class has no ( ) after its name. Its constructor takes the parameters.",
    "What comes right after the name of a class?",
  ),
  habit(
    re`(?<=^|[;{}])[ \t]*(?:/|\\\\)(?= ?[A-Za-z]+ [A-Za-z])`,
    "//",
    "A comment starts with two forward slashes.",
    "Is this meant as a comment?",
  ),
  habit(
    re`(?<=\bfor ?\()(?=${INSIDE},)${INSIDE}(?=\))`,
    (found) => found.replace(/\([^()]*\)|,(?! ?\w+ ?= )/g, (part) => (part === "," ? ";" : part)),
    "The three parts of a for are separated by semicolons (;), not by commas.",
    "Where does each of the three parts end?",
  ),
  habit(
    re`(?<=\bif ?\(${INSIDE}\) ?);`,
    "",
    "A semicolon right after if (…) ends the if. The lines after it no longer belong to it.",
    "What should happen only when this condition is true?",
  ),
  habit(
    re`(?<=\)(?:: ?[\w<>[\] |]{1,60})? ?);(?=\s*\{)`,
    "",
    "A semicolon ends a statement. This one cuts the first line off from its body in { }.",
    "Should this end before its body has begun?",
  ),
  habit(
    re`(?<=\} ?);(?=\s*(else|catch|finally)\b)`,
    "",
    "This semicolon ends the whole statement, so the $1 after it has nothing to belong to.",
    "Does anything need to stand between } and $1?",
  ),
  habit(
    re`(?<=\b(if|while|for|switch) )([^\s{][^{\n]*?)(?= ?\{| (?:return|break|continue|throw)\b|(?<=\} ?while .*);)`,
    "($2)",
    "The whole condition after $1 must stand inside one pair of parentheses ( ).",
    "Where does it begin, and where does it end?",
  ),
  habit(
    re`\belse(?= ?\(.*\) ?\{)`,
    "else if",
    "An else has no condition of its own. It takes every case that is left.",
    "Do you want a second if here, or no condition at all?",
  ),
  habit(
    re`(?<=^(?:export )?(?:async )?)(\w+)(?=\(.*\{\s*$)`,
    "function $1",
    "Outside a class, a function needs a keyword before its name.",
    "Which word is missing before $1?",
  ),
  habit(
    re`=<|=>(?= ?[\w(-])|[<>!=] =|= >|& &|\| \||<>|[<>!=]===?(?<![!=]==)|[!=]===`,
    (found) => SIGNS[found] ?? found.replace(" ", "").replace(/(?<=^[<>]=|^.==)=+/, ""),
    "TypeScript has no sign $0 for this. It has <=, >=, ===, !==, && and =>, each without a space.",
    "Which of them do you mean?",
  ),
  habit(
    re`(?<=(?:&&|\|\|) ?[\w.[\]()]{1,60} ?)=(?![=>])`,
    "===",
    "A single = stores a value. It does not compare.",
    "Which sign asks whether two values are the same?",
  ),
  habit(
    re`\bconst(?= (\w+)(?:: ?[^=;\n]{1,60})?(?:;|$))`,
    "let",
    "A const must get its value at once, and keeps it. $1 gets none here.",
    "Does $1 get its value later? Which word allows that?",
  ),
];

export const REPEATED: Habit[] = [
  habit(
    re`(?<=\w ?\((?:[^()\n]*,)? ?)(?<!\bfor ?\(.*)(let|const|var) `,
    "",
    "A parameter is only a name and its type, without $1.",
    "What should stand before this name?",
  ),
  habit(
    re`(?<![.\w])(new|class|case|default|switch|function|in|do)(?= ?[=+;,)])`,
    "$1_",
    "$1 is a keyword of TypeScript, so it cannot be the name of a variable.",
    "Which other name would fit?",
  ),
  habit(
    re`(?<=(?:return|[=(,[]) ?\{(?:[^{};]{0,300},)?\s{0,40}(\w+) ?)=(?![=>])`,
    ":",
    "Inside an object's { }, a colon (:) stands between a name and its value, not =.",
    "How should $1 get its value?",
  ),
];

export const IN_A_CLASS: Habit[] = [
  habit(
    re`\bthis\.(?=(\w+))`,
    "",
    "A field is declared by its name alone. this. is for the code inside methods.",
    "Should $1 be declared here, or get its value in the constructor?",
  ),
  habit(
    re`(?<=^[ \t]*(?:\w+ ){0,2})(let|const|var|function) (?=(#?\w+))`,
    "",
    "Inside a class, a field or a method starts with its name, without $1.",
    "What should stand before $2 here?",
  ),
];

export const DECLARED_TWICE: Habit[] = [
  habit(
    re`\b(let|const) (?=(\w+)(?: ?= ))`,
    "",
    "$2 exists already, and $1 tries to make it a second time.",
    "Do you want to change the $2 that you have, or do you need a new name?",
  ),
];
