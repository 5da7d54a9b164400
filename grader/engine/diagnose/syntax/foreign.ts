import { type Habit, habit, INSIDE, re } from "./habit.js";

/** Syntax that is right in Java or in Python. */

const TYPE = String.raw`(?:int|long|float|double|char|boolean|bool|string|number|void|[A-Z]\w*(?:<[\w, <>]{1,60}>)?)(?:\[\]){0,3}`;

export const JAVA: Habit[] = [
  habit(
    re`(?<=\bcatch ?\()(${TYPE}) (\w+)`,
    "$2",
    "In Java, catch names a type. In TypeScript it has only a name, and catches every error.",
    "How can you test inside the block whether $2 is a $1? Look up instanceof.",
  ),
  habit(
    re`(?<=\bfor ?\()(?:final )?(?:${TYPE}|let|const|var) (\w+) ?:`,
    "const $1 of ",
    "This is Java's way to loop over items. TypeScript writes for (const item of items).",
    "How does that look with $1?",
  ),
  habit(
    re`(?<=^[ \t]*|[;{] ?|\bfor ?\()(?:final |let |const )?(${TYPE}) (\w+)(?:\[\])?(?= ?[=;,])`,
    "let $2",
    "$1 $2 is how Java declares a variable. TypeScript starts with let or const, and a type goes after the name.",
    "Which word should stand before $2?",
  ),
  habit(
    re`(?<=^[ \t]*(?:(?:private|public|protected|static|function|export) ){0,3})(?:final )?(${TYPE}) (\w+)(?= ?[=;(])`,
    "$2",
    "Java puts the type before the name. TypeScript puts it after, with a colon.",
    "Where does the type of $2 go?",
  ),
  habit(
    re`(?<=\w ?\()(?:[\w: ]+, ?){0,9}(${TYPE}) (\w+)(?:, ?[\w:[\] ]+){0,9}(?=\))`,
    (found) => found.replace(re`${TYPE} (\w+)`, "$1: any"),
    "Java puts a parameter's type before its name. TypeScript puts it after, as in word: string.",
    "Where does the type of $2 go?",
  ),
  habit(
    re`\bnew (int|double|boolean|char|String)\[([^\]\n]+)\]`,
    (found) =>
      `new Array(${found.slice(found.indexOf("[") + 1, -1)}).fill(${/^new (int|double)/.test(found) ? 0 : found.startsWith("new boolean") ? false : '""'})`,
    "new $1[…] is how Java makes an array. TypeScript starts with [] and pushes, or uses new Array(n) and fill.",
    "What should each item be at the start?",
  ),
  habit(
    re`(?<== ?)(?:new \w+\[\] ?)?\{([^{}:;\n]+)\}`,
    "[$1]",
    "Java writes an array's items between { and }. In TypeScript those make an object.",
    "Which brackets make an array?",
  ),
  habit(
    re`\(int\) ?([\w.]+(?:\(${INSIDE}\))?|\(${INSIDE}\))`,
    "Math.trunc($1)",
    "(int) is a cast in Java. TypeScript has no such casts, and only one type of number.",
    "Which function of Math makes a whole number?",
  ),
  habit(
    re`\bfinal(?= \w+ ?[=:])`,
    "const",
    "final is Java's word for a variable that never changes.",
    "Which word does TypeScript have for that?",
  ),
  habit(
    re`(?<=\) ?|\): \w+ )throws \w+(?:, \w+)*`,
    "",
    "Java lists the errors that a method throws. TypeScript does not.",
    "Does anything need to stand between the first line and its {?",
  ),
  habit(re`(?<=[\w)] ?)->`, "=>", "-> is Java's arrow.", "How does TypeScript write the arrow of a short function?"),
];

export const PYTHON: Habit[] = [
  habit(
    re`(?<=\S )is( not)?(?= )`,
    (found) => (found === "is" ? "===" : "!=="),
    "is compares two values in Python. TypeScript has a sign for it.",
    "Which sign asks whether two values are the same?",
  ),
  habit(
    re`(?<=\w)\[([^[\]:?\n]*):([^[\]:\n]*)\]`,
    (found) => `.slice(${found.slice(1, -1).replace(/^:/, "0:").replace(":", ", ")})`,
    "[from:to] takes a part of a string or list in Python. TypeScript has a method for that.",
    "What does slice do?",
  ),
  habit(
    re`\b(elif|elsif|elseif)\b`,
    "else if",
    "TypeScript has no word $1. It writes else if, as two words.",
    "What should stand before this condition?",
  ),
  habit(
    re`(?<= )(and|or|AND|OR)(?=\s)`,
    (found) => (/and/i.test(found) ? "&&" : "||"),
    "$1 is a word of Python. TypeScript joins conditions with the signs && and ||.",
    "Which of the two means $1?",
  ),
  habit(
    re`\bnot (?!in\b)([\w.]+(?:\(${INSIDE}\))?|\(${INSIDE}\))(?= ?(?:[);&|]|and|or|$))`,
    "!$1",
    "not is a word of Python. TypeScript has a sign for it.",
    "Which sign turns true into false?",
  ),
  habit(
    re`(?<=^|\s)#(?![\w$]+ ?[=:;(])`,
    "//",
    "# starts a comment in Python, but not in TypeScript.",
    "Which two signs start a comment here?",
  ),
  habit(
    re`\b(def|func|fun|fn)(?= \w+\(.*\{\s*$)`,
    "function",
    "$1 starts a function in another language.",
    "Which word starts one in TypeScript?",
  ),
];
