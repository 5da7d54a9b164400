import { type Draft, openerAt, type Repair, spliced } from "./draft.js";

/** A slip that shows in the text. `$1` and so on stand for the pattern's groups, in the wording too. */
interface Habit {
  /** It is matched with comments and strings hidden. The caret marks what it matches. */
  pattern: RegExp;
  becomes: string | ((found: string) => string);
  idea: string;
  question: string;
}

const MOST_MATCHES = 40;
const TYPE = String.raw`(?:int|long|float|double|char|boolean|bool|string|number|void|[A-Z]\w*(?:<[\w, <>]{1,60}>)?)(?:\[\]){0,3}`;
/** What stands between ( and ), with brackets two deep inside it. */
const INSIDE = String.raw`(?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*`;
/** A space in a pattern stands for a few. */
function re(parts: TemplateStringsArray, ...values: string[]): RegExp {
  const spaced = (part: string): string => ({ " ": "[ \\t]{1,4}", " ?": "[ \\t]{0,4}" })[part] ?? part;
  return new RegExp(String.raw(parts, ...values).replace(/\[(?:\\.|[^\]])*\]|\\.| \??/g, spaced), "dgm");
}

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

const PYTHON = [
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

const OTHER = [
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

const SIGNS: Record<string, string> = { "=<": "<=", "=>": ">=", "<>": "!==" };

const REPEATED = [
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

const IN_A_CLASS = [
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

const DECLARED_TWICE = [
  habit(
    re`\b(let|const) (?=(\w+)(?: ?= ))`,
    "",
    "$2 exists already, and $1 tries to make it a second time.",
    "Do you want to change the $2 that you have, or do you need a new name?",
  ),
];

const isInClassBody = ({ code }: Draft, at: number): boolean =>
  /\bclass\s[^{}]*$/.test(code.slice(0, Math.max(0, openerAt(code, at, "{}"))));

interface Kind {
  id: string;
  title: string;
  habits: Habit[];
  /** Elsewhere the same text is as it should be. */
  isWrongAt?(draft: Draft, position: number): boolean;
  /** What comes from another language is one slip, however often it is repeated in a function. */
  isKeptUp?: boolean;
}

const MISPLACED = { id: "misplaced-syntax", title: "a sign or keyword in the wrong place" };
const KINDS: Kind[] = [
  { id: "java-syntax", title: "Java's way to write something", habits: JAVA, isKeptUp: true },
  { id: "python-syntax", title: "Python's way to write something", habits: PYTHON, isKeptUp: true },
  { ...MISPLACED, habits: OTHER },
  { ...MISPLACED, habits: REPEATED, isKeptUp: true },
  { ...MISPLACED, habits: IN_A_CLASS, isWrongAt: isInClassBody, isKeptUp: true },
  {
    id: "declared-twice",
    title: "a name is declared twice",
    habits: DECLARED_TWICE,
    isWrongAt: ({ errorAt }, at) => at === errorAt,
  },
];

export function* habitRepairs(draft: Draft): Generator<Repair> {
  const { text, code, errorAt, near } = draft;
  const [from, to] = [near[0]?.start ?? 0, Math.max(errorAt, near.at(-1)?.end ?? 0)];
  const filled = (template: string, match: RegExpExecArray): string =>
    template.replace(/\$(\d)/g, (_, group) => text.slice(...(match.indices?.[group] ?? [0, 0])));
  for (const { id, title, habits, isWrongAt, isKeptUp } of KINDS)
    for (const { pattern, becomes, idea, question } of habits) {
      const matches = [...code.matchAll(pattern)]
        .filter(({ index, 0: found }) => index + found.length >= from)
        .slice(0, MOST_MATCHES)
        .filter(({ index }) => isWrongAt?.(draft, index) ?? true);
      const mended = (all: string, match: RegExpExecArray): string => {
        const put = typeof becomes === "string" ? filled(becomes, match) : becomes(filled("$0", match));
        return spliced(all, match.index, match.index + match[0].length, put);
      };
      for (const [at, match] of matches.filter(({ index }) => index <= to).entries()) {
        const caret = { start: match.index, end: match.index + match[0].length };
        const wording = { id, title, idea: filled(idea, match), question: filled(question, match) };
        yield { wording, caret, text: mended(text, match), cost: 0.3 };
        if (!isKeptUp) continue;
        const again = { ...wording, question: `${wording.question} The same comes again further on.` };
        yield { wording: again, caret, text: matches.slice(at).reduceRight(mended, text), cost: 0.3 };
      }
    }
}
