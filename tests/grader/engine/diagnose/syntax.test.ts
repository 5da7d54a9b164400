import { expect, test } from "vitest";
import { RepairSearch } from "../../../../grader/engine/diagnose/syntax/search.js";

const inFunction = (body) => `export function f(s: string, n: number) {\n${body.replace(/^/gm, "  ")}\n}\n`;
const inClass = (body) => `export class Box {\n${body.replace(/^/gm, "  ")}\n}\n`;
const asItIs = (text) => `${text}\n`;
const squeezed = (text) => text.replace(/\s/g, "");
const repairsOf = (text, characters = 1_500_000) =>
  new RepairSearch(characters, new Set(["f", "g"])).repairsOf(text, 1);

/** Each is written as `«wrong|right»` within its code, and has what the caret marks and a word of what is said. */
const SLIPS = [
  ["g(g(n)«|)»;", ")", "A ) is missing"],
  ["g(n)«)|»;", ")", "one ) too many"],
  ["if «|(»n > 1) g();", "n", "A ( is missing"],
  ["g(s[n«)|]»);", ")", "does not match"],
  ["const a = [\n  1,\n  2\n«|]»;", "2", "A ] is missing"],
  ["if (n) {\n  g();\n«|}»\nreturn n;", "{", "never closed"],
  ["if (n) {\n  g();\n«|}» else {\n  f();\n}", "else", "A } is missing"],
  ["if (n) «|{»\n  g();\n  f();\n}", ")", "A { is missing"],
  ["if (n) {\n  g();\n}\n«}|»\nreturn n;", "}", "one } too many"],
  ["g(`a $" + "{n«|}» b`);", "n", "A } is missing"],
  ['g("Lives: «|"» + n);', '"Lives: ', "never closed"],
  ['g(«|"»Well done");', 'Well done"', "opening quotation mark"],
  ['g(«\'|"»Hello");', "'", "same quotation mark"],
  ["g(`Hello«|`»);\ng(`Bye`);", "`Hello", "never closed"],
  ["g('You«|\\»'re out');", "'", "apostrophe"],
  ['g("Type «"pay"|\\"pay\\"» now");', '"', "too early"],
  ['g("a«"|»");', '"', "too many"],
  ['g(«"one|`one»\n«two"|two`»);', '"one', "next line"],
  ['g(«“It’s me”|"It’s me"»);', "“It’s me”", "curly quote"],
  ["return n «–|-» 1;", "–", "U+2013"],
  ["return n«\u2060|» + 1;", "\u2060", "invisible"],
  ["/* count them «|*/»\nreturn n;", "/*", "never closed"],
  ["g(s«|,» n);", "s", "comma is missing"],
  ['g("Lives: " «|+» n);', '"Lives: "', "+ is missing"],
  ["return [n].map((x) «|=>» x + 1);", ")", "=> is missing"],
  ["g(s,«,|» n);", ",", "twice"],
  ["«g |»g(n);", "g", "twice"],
  ["return n «??|?» 1 : 2;", "??", "twice"],
  ["g(s«;|,» n);", ";", "wrong sign"],
  ["return { a «=|:» 1, b «=|:» 2 };", "=", "colon"],
  ["for (let i = 0«,|;» i < n«,|;» i++) g();", "let i = 0, i < n, i++", "semicolons"],
  ["for (let i = 0; i < n«|;» i++) g();", "n", "semicolon is missing"],
  ["for (let i = 0; i < n; i++«;|») g();", ";", "does not belong"],
  ["if (n > 1)«;|» {\n  g();\n}", ";", "ends the if"],
  ["if (n) {\n  g();\n}«;|» else f();", ";", "the else after it"],
  ["if «n > 1|(n > 1)» {\n  g();\n}", "n > 1", "one pair"],
  ["if «(n) && (s)|((n) && (s))» {\n  g();\n}", "(n) && (s)", "one pair"],
  ["if (n) g();\nelse «|if» (s) {\n  f();\n}", "else", "no condition"],
  ["if (n «=<|<=» 1) g();", "=<", "no sign =<"],
  ["if (n «> =|>=» 1) g();", "> =", "no sign"],
  ["if (n «<>|!==» 1) g();", "<>", "no sign"],
  ["if (n > 1 && s «=|===» n) g();", "=", "does not compare"],
  ["«retrun|return» n;", "retrun", "misspelled"],
  ["«If|if» (n) {\n  g();\n}", "If", "capital"],
  ["«const|let» a;\na = 1;", "const", "gets none"],
  ["let a = 1;\n«let |»a = 2;", "let", "exists already"],
  ["«let |»n = 2;", "let", "exists already"],
  ["for («int|let» i = 0; i < n; i++) g();", "int i", "Java"],
  ['«String[]|let» a = s.split("");', "String[] a", "Java"],
  ["for («char c :|const c of» s) g(c);", "char c :", "Java"],
  ["try {\n  g();\n} catch («Error |»e) {\n  f();\n}", "Error e", "instanceof"],
  ["return «new int[n]|new Array(n).fill(0)»;", "new int[n]", "Java"],
  ["const a = «{1, 2}|[1, 2]»;", "{1, 2}", "Java"],
  ["return «(int) n|Math.trunc(n)»;", "(int) n", "cast"],
  ["«final|const» a = 1;", "final", "Java"],
  ["return [n].map(x «->|=>» x);", "->", "arrow"],
  ["if (n) {\n  g();\n} «elif|else if» (s) {\n  f();\n}", "elif", "two words"],
  ["if (n «and|&&» s «or|\u007c\u007c» n > 1) g();", "and", "Python"],
  ["if («not |!»g(n)) f();", "not g(n)", "Python"],
  ["«#|//» count them, it's easy\nreturn n;", "#", "Python"],
  ['if (s «is|===» "a") g();', "is", "Python"],
  ["return s«[1:n]|.slice(1, n)»;", "[1:n]", "slice"],
  ["if (n)«| {»\n  g();\n  f();\n«|} »else g();", ")\n    g();\n    f();", "only one statement"],
  ["if (n > 1 &&«| n» < 5) g();", "&&", "whole comparison"],
  ["«foreach|for» (const c of s) {\n  g(c);\n}", "foreach", "no loop"],
  ["if (n) «then|» {\n  g();\n}", "then", "no word then"],
  ['console.log «"hi"|("hi")»;', '"hi"', "parentheses"],
  ["«/|//» count them\nreturn n;", "/", "two forward slashes"],
  ['let «new|new_» = "";\nreturn «new|new_»;', "new", "keyword"],
  ['return s === "«\\|\\\\»";', "\\", "backslash"],
  ['g("a " «|+» n «|+» " b");', '"a "', "+ is missing"],
  ["function f(s«|:» string) {\n  g();\n}", "s", "colon", asItIs],
  ["function f(«let |»s: string) {\n  g();\n}", "let", "parameter", asItIs],
  ["function f«|()» {\n  g();\n}", "f", "needs ( )", asItIs],
  ["class Box«()|» {\n  size = 0;\n}", "()", "no ( )", asItIs],
  ["«this.|»size = 0;", "this.", "name alone", inClass],
  ["«let |»size = 0;", "let", "Inside a class", inClass],
  ["«function |»size() {\n  return 1;\n}", "function", "Inside a class", inClass],
  ["private «int |»size = 0;", "int size", "Java", inClass],
  ["add() «throws Error|» {\n  g();\n}", "throws Error", "Java", inClass],
  ["a() {\n  g();\n«|}»\n\nb() {\n  f();\n}", "{", "never closed", inClass],
  ["«|*»all() {\n  yield 1;\n}", "yield", "generator", inClass],
  ["export «|async» function f() {\n  await g();\n}", "await", "async", asItIs],
  ["export «fucntion|function» f() {\n  g();\n}", "fucntion", "misspelled", asItIs],
  ["export «|function» f() {\n  g();\n}", "f", "keyword", asItIs],
  ["export «def|function» f() {\n  g();\n}", "def", "another language", asItIs],
  ["function f(): void«;|» {\n  g();\n}", ";", "from its body", asItIs],
  ["function f(«String s, int n|s: any, n: any») {\n  g();\n}", "String s", "Java", asItIs],
];

test.each(SLIPS)("%j is repaired", (code, caret, said, wrap = inFunction) => {
  const [wrong, right] = ["$1", "$2"].map((side) => wrap(code.replace(/«(.*?)\|(.*?)»/g, side)));
  const [best] = repairsOf(wrong);
  expect([squeezed(best.text), wrong.slice(best.caret.start, best.caret.end)]).toEqual([squeezed(right), caret]);
  expect(`${best.wording.idea} ${best.wording.question}`).toContain(said);
  expect(best.text.split("\n")).toHaveLength(wrong.split("\n").length);
});

test.each([
  inFunction("return n;"),
  inFunction("if (n > ) g();"),
  inFunction("const a = ;"),
  inClass("*all() {\n  g((x) => yield x);\n}"),
  inFunction("n + 1 = n;"),
  inFunction("const word-length = 3;"),
  inFunction("if (s not in n) g();"),
  inFunction("go through the letters and count them"),
  inFunction("for c in s:\n  if c == 'a':\n    n += 1\nreturn n"),
  "def f(s):\n    return len(s) > 1 and s[0] == 'a'\n",
  "public static int f(String s) {\n  int n = 0;\n  return n;\n}\n",
  "function f(n: number): void;\nfunction f(n: any) {}\nawait g();\n",
])("%j has no slip", (text) => {
  expect(repairsOf(text)).toEqual([]);
});

test("the search ends when it has parsed as much as it may", () => {
  expect([repairsOf(inFunction("g(n;"), 500).length, repairsOf(inFunction("g(n;")).length > 0]).toEqual([0, true]);
});
