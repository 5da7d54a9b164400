// biome-ignore-all format: tables, with the edits of a mistake on one line and its wording on the next

/**
 * A mistake that shows in the tokens. Each key of `edits` is a token pattern, and its value takes the place of the marked
 * part. There and in the wording, $0 is the marked part, $1 is what the pattern's first item matches, and so on. The
 * parser judges every edit, so a pattern needs only enough context for the wording to be true.
 */
export type Mistake = [edits: Record<string, string>, idea: string, question: string, cost?: number];

export interface MistakeKind {
  id: string;
  title: string;
  mistakes: Mistake[];
  /** A habit is one slip, however often it is repeated in a function. */
  isHabit?: boolean;
  /** For edits that would fit almost anywhere: how many tokens before the error they may be. */
  reach?: number;
}

const JAVA: Mistake[] = [
  [{ "catch ( «TYPE NAME»": "$4" },
    "In Java, catch names a type. In TypeScript it has only a name, and catches every error.", "How can you test inside the block whether $4 is a $3? Look up instanceof."],
  [{ "for ( «final? TYPE|let|const|var NAME :»": "const $5 of " },
    "This is Java's way to loop over items. TypeScript writes for (const item of items).", "How does that look with $5?"],
  [{ "STATEMENT|IN_FOR «final|let|const? TYPE NAME []?» =|;|,": "let $4" },
    "$3 $4 is how Java declares a variable. TypeScript starts with let or const, and has no type before the name.", "Which word should stand before $4?"],
  [{ "EDGE MODIFIERS function? «final? TYPE NAME» =|;|(": "$6" },
    "Java puts the type before the name. In a .ts file it goes after, with a colon, and a .js file has none.", "What should stand before $6?"],
  [{ "(|, IN_PARENS «TYPE NAME» ,|)": "$4: any" },
    "Java puts a parameter's type before its name. In a .ts file it goes after, as in word: string, and a .js file has none.", "What should stand before $4?"],
  [{ "new int|double [ CODE ]": "new Array($4).fill(0)", "new boolean [ CODE ]": "new Array($4).fill(false)", "new char|String [ CODE ]": 'new Array($4).fill("")' },
    "new $2[…] is how Java makes an array. TypeScript starts with [] and pushes, or uses new Array(n) and fill.", "What should each item be at the start?"],
  [{ "= «new? TYPE? { ITEMS }»": "[$5]" },
    "Java writes an array's items between { and }. In TypeScript those make an object.", "Which brackets make an array?"],
  [{ "( int ) VALUE": "Math.trunc($4)" },
    "(int) is a cast in Java. TypeScript has no such casts, and only one type of number.", "Which function of Math makes a whole number?"],
  [{ "«final» NAME =|:": "const" },
    "final is Java's word for a variable that never changes.", "Which word does TypeScript have for that?"],
  [{ "«throws NAME ITEMS?» {": "" },
    "Java lists the errors that a method throws. TypeScript does not.", "Does anything need to stand between the first line and its {?"],
  [{ "NAME|) «- >»": "=>" },
    "-> is Java's arrow.", "How does TypeScript write the arrow of a short function?"],
];

const PYTHON: Mistake[] = [
  [{ "ENDING «is not»": "!==", "ENDING «is»": "===" },
    "is compares two values in Python. TypeScript has a sign for it.", "Which sign asks whether two values are the same?"],
  [{ "NAME «[ ITEMS : ITEMS? ]»": ".slice($3, $5)", "NAME «[ : ITEMS? ]»": ".slice(0, $4)" },
    "[from:to] takes a part of a string or list in Python. TypeScript has a method for that.", "What does slice do?"],
  [{ "elif|elsif|elseif": "else if" },
    "TypeScript has no word $0. It writes else if, as two words.", "What should stand before this condition?"],
  [{ "ENDING «and|AND»": "&&", "ENDING «or|OR»": "||" },
    "$0 is a word of Python. TypeScript joins conditions with the signs && and ||.", "Which of the two means $0?"],
  [{ "«not VALUE» )|;|LOGIC|and|or|EDGE": "!$2" },
    "not is a word of Python. TypeScript has a sign for it.", "Which sign turns true into false?"],
  [{ "SPACE «#» SPACE|#": "//", "SPACE «#» WORD WORD|EDGE": "//" },
    "# starts a comment in Python, but not in TypeScript.", "Which two signs start a comment here?"],
  [{ "«def|func|fun|fn» NAME ( ANY { EDGE": "function" },
    "$0 starts a function in another language.", "Which word starts one in TypeScript?"],
];

const MISPLACED: Mistake[] = [
  [{ "if ( CODE «) CODE ; LINES ;» else": ") {$5; $7; }" },
    "Without { }, an if takes only one statement. So this if has ended before its else.", "Which lines belong to this if?"],
  [{ "VALUE COMPARES VALUE «LOGIC» COMPARES": "$0 $1" },
    "Each side of $0 must be a whole comparison. TypeScript does not carry $1 over.", "What is compared on the right of $0?"],
  [{ "«foreach|forEach» ( const|let|var": "for", "«for each» (": "for" },
    "TypeScript has no loop called $0.", "Which word starts a loop over items?"],
  [{ ") «then»": "" },
    "TypeScript has no word then in an if.", "What comes right after the condition?"],
  [{ "EDGE COMMAND UNBRACKETED «CODE» ;|EDGE": "($0)" },
    "$2 needs parentheses ( ) around what you give it.", "Where do they open, and where do they close?"],
  [{ "function|get «NAME» {|:": "$0()" },
    "$0 needs ( ) after its name, even if it has no parameters.", "What is missing after the name?"],
  [{ "class NAME «( )»": "" },
    "A class has no ( ) after its name. Its constructor takes the parameters.", "What comes right after the name of a class?"],
  [{ "STATEMENT «/» WORD WORD": "//", "STATEMENT «\\ \\» WORD WORD": "//" },
    "A comment starts with two forward slashes.", "Is this meant as a comment?"],
  [{ "for ( «CODE , CODE ,|; CODE» )": "$3; $5; $7", "for ( «CODE ; CODE , CODE» )": "$3; $5; $7" },
    "The three parts of a for are separated by semicolons (;), not by commas.", "Where does each of the three parts end?"],
  [{ "if GROUP «;»": "" },
    "A semicolon right after if (…) ends the if. The lines after it no longer belong to it.", "What should happen only when this condition is true?"],
  [{ ") «;» {": "", ") : CODE «;» {": "" },
    "A semicolon ends a statement. This one cuts the first line off from its body in { }.", "Should this end before its body has begun?"],
  [{ "} «;» else|catch|finally": "" },
    "This semicolon ends the whole statement, so the $3 after it has nothing to belong to.", "Does anything need to stand between } and $3?"],
  [{ "if|while|for|switch «CODE» {|return|break|continue|throw": "($0)", "while «CODE» ;": "($0)", "for «CODE ; CODE ; CODE» {": "($0)" },
    "The whole condition after $1 must stand inside one pair of parentheses ( ).", "Where does it begin, and where does it end?"],
  [{ "«else» GROUP {": "else if" },
    "An else has no condition of its own. It takes every case that is left.", "Do you want a second if here, or no condition at all?"],
  [{ "MARGIN export? async? «NAME» ( ANY { EDGE": "function $0" },
    "Outside a class, a function needs a keyword before its name.", "Which word is missing before $0?"],
  [{ "= <": "<=", "«=>» -? VALUE": ">=", "< >": "!==", "= >": "=>", "& &": "&&", "BAR BAR": "||", "<|>|!|= =|==": "$1$2", "<=|>=|===|!== =|==": "$1" },
    "TypeScript has no sign $0 for this. It has <=, >=, ===, !==, && and =>, each without a space.", "Which of them do you mean?"],
  [{ "LOGIC VALUE «=»": "===" },
    "A single = stores a value. It does not compare.", "Which sign asks whether two values are the same?"],
  [{ "«const» NAME ;|EDGE": "let", "«const» NAME : ITEMS ;|EDGE": "let" },
    "A const must get its value at once, and keeps it. $2 gets none here.", "Does $2 get its value later? Which word allows that?"],
];

const MISPLACED_HABITS: Mistake[] = [
  [{ "(|, IN_PARENS «let|const|var»": "" },
    "A parameter is only a name and its type, without $0.", "What should stand before this name?"],
  [{ "SPACE|(|[ «new|class|case|default|switch|function|in|do» =|+=|+|;|,|)": "$0_" },
    "$0 is a keyword of TypeScript, so it cannot be the name of a variable.", "Which other name would fit?"],
  [{ "{|, IN_OBJECT NAME «=»": ":" },
    "Inside an object's { }, a colon (:) stands between a name and its value, not =.", "How should $3 get its value?"],
  [{ "STATEMENT IN_CLASS MODIFIERS «this .» WORD": "" },
    "A field is declared by its name alone. this. is for the code inside methods.", "Should $6 be declared here, or get its value in the constructor?"],
  [{ "STATEMENT IN_CLASS MODIFIERS «let|const|var|function» #? WORD": "" },
    "Inside a class, a field or a method starts with its name, without $0.", "What should stand before $5$6 here?"],
];

const DECLARED_TWICE: Mistake = [{ "«let|const» NAME =": "" },
  "$2 exists already, and $0 tries to make it a second time.", "Do you want to change the $2 that you have, or do you need a new name?"];

/** A sign may be missing after the marked token of any of `places`, or one of `typedFor` may stand there instead. */
function sign(text: string, name: string, cost: number, typedFor: string, places: string[], purpose: string): Mistake[] {
  const at = (patterns: string[], put: string): Mistake[0] => Object.fromEntries(patterns.map((pattern) => [pattern, put]));
  const instead = typedFor ? places.map((place) => `${place.replace(/[«»]/g, "")} «${typedFor}»`) : [];
  return [
    [at(places, `$0${text}`), `A ${name} is missing here. ${purpose}`, "What should stand between this and what comes next?", cost],
    [at(instead, text), `This $0 is the wrong sign here. ${purpose}`, "Which sign belongs in its place?", cost + 0.1],
  ];
}

const JOINS = "Values are not joined by standing side by side. A + joins them.";
const COLON = "A colon stands before a type, after a key or a case, and between the two results of a ?.";
const SIGNS: Mistake[] = [
  ...sign(" + ", "+", 1.4, "", ["«STRING»", "«ENDING» STRING"], JOINS),
  ...sign(" + ", "+", 2.4, "", ["=|(|return ANY «)|]»"], JOINS),
  ...sign(",", "comma", 1.5, ";|.", ["«ENDING» IN_PARENS|IN_ARRAY|IN_OBJECT", "< «TYPE»"],
    "Commas separate the items of a list, and the values that a function is given."),
  ...sign(" => ", "=>", 1.6, "=", ["=|(|, ( CODE? «)»", "=|(|, GROUP : «TYPE»", ". WORD ( «NAME»"],
    "A short function needs => between its parameters and its body."),
  ...sign(":", "colon", 1.4, "", ["«ENDING» string|number|boolean"], COLON),
  ...sign(":", "colon", 2.4, ";", ["case|? ANY «ENDING»", "«default|)»", "EDGE|{|, «WORD»"], COLON),
  ...sign(" = ", "=", 1.9, ":", ["STATEMENT|let|const|var MODIFIERS #? «NAME»", "STATEMENT this . «NAME»", "STATEMENT|let|const|var MODIFIERS #? NAME : «TYPE»"],
    "A variable gets its value with =."),
  ...sign(";", "semicolon", 1.5, ",|:", ["«ENDING» IN_FOR"], "Semicolons separate the three parts of a for."),
];

const EXTRA_SIGNS: Mistake[] = [
  [{ REPEATED: "" }, "$0 is written twice here.", "What is this one for?", 0.5],
  [{ "??": "?" }, "? is written twice here.", "What is this one for?", 0.5],
  [{ ",|;|:|.|+|=>": "" }, "This $0 does not belong here.", "What is this one for?", 1.7],
];

const IN_THE_WRONG_PLACE = { id: "misplaced-syntax", title: "a sign or keyword in the wrong place" };

export const MISTAKE_KINDS: MistakeKind[] = [
  { id: "java-syntax", title: "Java's way to write something", mistakes: JAVA, isHabit: true },
  { id: "python-syntax", title: "Python's way to write something", mistakes: PYTHON, isHabit: true },
  { ...IN_THE_WRONG_PLACE, mistakes: MISPLACED },
  { ...IN_THE_WRONG_PLACE, mistakes: MISPLACED_HABITS, isHabit: true },
  { id: "declared-twice", title: "a name is declared twice", mistakes: [DECLARED_TWICE], reach: 0 },
  { id: "missing-sign", title: "a comma or other sign is missing or wrong", mistakes: SIGNS, reach: 3 },
  { id: "extra-sign", title: "a sign or word too many", mistakes: EXTRA_SIGNS, reach: 3 },
];
