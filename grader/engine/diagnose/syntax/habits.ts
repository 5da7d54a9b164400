import { type Draft, type Repair, spliced } from "./draft.js";

/** A slip that shows in the text. `$1` and so on stand for the pattern's groups, in the wording too. */
interface Habit {
  /** It is matched with comments and strings hidden. The caret marks what it matches. */
  pattern: RegExp;
  becomes: string | ((found: string) => string);
  idea: string;
  question: string;
}

const TYPE = String.raw`(?:int|long|float|double|char|boolean|bool|string|number|void|[A-Z]\w*(?:<[\w, <>]{1,60}>)?)(?:\[\]){0,3}`;
/** What stands between ( and ), with brackets two deep inside it. */
const INSIDE = String.raw`(?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*`;
const re = (parts: TemplateStringsArray, ...values: string[]): RegExp =>
  new RegExp(String.raw(parts, ...values), "dgm");

function habit(pattern: RegExp, becomes: Habit["becomes"], idea: string, question: string): Habit {
  return { pattern, becomes, idea, question };
}

const JAVA = [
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
    re`(?<=^[ \t]*|[;{] ?|\bfor ?\()(?:final |let |const )?(${TYPE}) (\w+)(?= ?[=;,])`,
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
    re`\((int|double|char)\) ?(?=[\w(])`,
    "",
    "($1) is a cast in Java. TypeScript has no such casts, and only one type of number.",
    "Do you need it at all? Math.floor makes a whole number.",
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

const PYTHON = [
  habit(
    re`\b(elif|elsif|elseif)\b`,
    "else if",
    "TypeScript has no word $1. It uses two words for this.",
    "How do you write an else that has an if of its own?",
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

const OTHER = [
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
    re`(?<=\b(if|while|for|switch) )([^\s{][^{\n]*?)(?= ?\{)`,
    "($2)",
    "All that follows $1, up to the {, must stand inside one pair of ( ).",
    "Where does it begin, and where does it end?",
  ),
  habit(
    re`\belse(?= ?\(.*\) ?\{)`,
    "else if",
    "An else has no condition of its own. It takes every case that is left.",
    "Do you want a second if here, or no condition at all?",
  ),
  habit(
    re`(?<=^[ \t]*(?:\w+ ){0,2})(let|const|var|function) (?=(#?\w+))`,
    "",
    "Inside a class, a field or a method starts with its name, without $1.",
    "What should stand before $2 here?",
  ),
  habit(
    re`(?<=^(?:export )?(?:async )?)(\w+)(?=\(.*\{\s*$)`,
    "function $1",
    "Outside a class, a function needs a keyword before its name.",
    "Which word is missing before $1?",
  ),
  habit(
    re`=<|=>(?= ?[\w(-])|[<>!=] =|= >|<>|[<>!=]===?(?<![!=]==)|[!=]===`,
    (found) => SIGNS[found] ?? found.replace(" ", "").replace(/(?<=^[<>]=|^.==)=+/, ""),
    "TypeScript has no sign $0 for this. It has <=, >=, ===, !== and =>, each without a space.",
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

const SIGNS: Record<string, string> = { "=<": "<=", "=>": ">=", "<>": "!==" };

/** These are tried only where the error is, since elsewhere the same text is as it should be. */
const AT_THE_ERROR = [
  habit(
    re`\b(let|const) (?=(\w+)(?: ?= ))`,
    "",
    "$2 exists already, and $1 tries to make it a second time.",
    "Do you want to change the $2 that you have, or do you need a new name?",
  ),
];

const KINDS: [id: string, title: string, habits: Habit[]][] = [
  ["java-syntax", "Java's way to write something", JAVA],
  ["python-syntax", "Python's way to write something", PYTHON],
  ["misplaced-syntax", "a sign or keyword in the wrong place", OTHER],
  ["declared-twice", "a name is declared twice", AT_THE_ERROR],
];

export function* habitRepairs({ text, code, errorAt, near }: Draft): Generator<Repair> {
  const upToError = code.slice(0, Math.max(errorAt, near.at(-1)?.end ?? 0) + 100);
  for (const [id, title, habits] of KINDS)
    for (const { pattern, becomes, idea, question } of habits)
      for (const match of upToError.matchAll(pattern)) {
        const [start, end] = [match.index, match.index + match[0].length];
        if (habits === AT_THE_ERROR ? start !== errorAt : end < (near[0]?.start ?? 0)) continue;
        const filled = (template: string): string =>
          template.replace(/\$(\d)/g, (_, group) => text.slice(...(match.indices?.[group] ?? [0, 0])));
        const put = typeof becomes === "string" ? filled(becomes) : becomes(text.slice(start, end));
        const wording = { id, title, idea: filled(idea), question: filled(question) };
        yield { wording, caret: { start, end }, text: spliced(text, start, end, put), cost: 0.3 };
      }
}
