import { providerOf } from "../../../model/assignment.js";
import type { Change } from "../../../model/change.js";
import { replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import { accessesWith, homeOf, isCalled, namesakes } from "../../read/shapes.js";
import type { Detector, Reading } from "../suspect.js";
import { entry, type Match } from "./entry.js";
import { isKind, isMissing, isUnknown, type Kind, symbolNamed } from "./meanings.js";

/**
 * How another language writes something, and how it is written here. In the second, `$0` is what stands before the dot,
 * `$1` and `$2` are arguments, and `$*` is all of them. The student is shown it with x and y for those.
 */
type Phrases = Record<string, string>;

const JAVA_NAMES: Phrases = {
  "System.in": "",
  "System.out.println": "console.log($*)",
  "System.out.print": "process.stdout.write(String($1))",
  "System.exit": "process.exit($*)",
  "Integer.parseInt": "Number($1)",
  "Integer.valueOf": "Number($1)",
  "Integer.toString": "String($1)",
  "Integer.MAX_VALUE": "Infinity",
  "Integer.MIN_VALUE": "-Infinity",
  "Double.parseDouble": "Number($1)",
  "Character.toUpperCase": "$1.toUpperCase()",
  "Character.toLowerCase": "$1.toLowerCase()",
  "Character.toString": "String($1)",
  "Character.isLetter": "/^[a-zA-Z]$/.test($1)",
  "Character.isLowerCase": "/^[a-z]$/.test($1)",
  "Character.isUpperCase": "/^[A-Z]$/.test($1)",
  "Character.isDigit": "/^[0-9]$/.test($1)",
  "Arrays.fill": "$1.fill($2)",
};

const PYTHON_NAMES: Phrases = {
  None: "null",
  print: "console.log($*)",
  len: "$1.length",
  str: "String($1)",
  int: "Math.trunc(Number($1))",
  float: "Number($1)",
  list: "Array.from($1)",
  abs: "Math.abs($1)",
  round: "Math.round($1)",
  min: "Math.min($*)",
  max: "Math.max($*)",
  "range/1": "Array($1).keys()",
  "range/2": "[...Array($2).keys()].slice($1)",
};

const JAVA_MEMBERS: Partial<Record<Kind, Phrases>> = {
  text: {
    equals: "($0 === $1)",
    equalsIgnoreCase: "($0.toLowerCase() === $1.toLowerCase())",
    compareTo: "$0.localeCompare($1)",
    contains: "$0.includes($1)",
    isEmpty: "($0.length === 0)",
    size: "$0.length",
    toCharArray: '$0.split("")',
  },
  array: {
    "add/1": "$0.push($1)",
    get: "$0[$1]",
    size: "$0.length",
    contains: "$0.includes($1)",
    isEmpty: "($0.length === 0)",
  },
  Map: {
    put: "$0.set($*)",
    containsKey: "$0.has($1)",
    getOrDefault: "($0.get($1) ?? $2)",
    remove: "$0.delete($1)",
    keySet: "$0.keys()",
  },
  Set: { contains: "$0.has($1)", remove: "$0.delete($1)" },
  other: { nextInt: "Number($0.next())", nextDouble: "Number($0.next())", getMessage: "$0.message" },
};

const PYTHON_MEMBERS: Partial<Record<Kind, Phrases>> = {
  text: {
    upper: "$0.toUpperCase()",
    lower: "$0.toLowerCase()",
    strip: "$0.trim()",
    find: "$0.indexOf($1)",
    join: "$1.join($0)",
    isalpha: "/^[a-zA-Z]+$/.test($0)",
    islower: "/^[a-z]+$/.test($0)",
    isdigit: "/^[0-9]+$/.test($0)",
  },
  array: { append: "$0.push($1)", extend: "$0.push(...$1)", index: "$0.indexOf($1)", copy: "$0.slice()" },
  Map: { items: "$0.entries()" },
};

interface Habit {
  node: ts.Expression;
  name: string;
  language: string;
  phrase: string;
}

function argumentsOf(node: ts.Node): readonly ts.Expression[] {
  return isCalled(node) ? (node.parent as ts.CallExpression).arguments : [];
}

/** A key may end in the number of arguments that it is for. */
function lookUp(node: ts.Expression, name: string, language: string, phrases: Phrases): Habit | undefined {
  const key = [`${name}/${argumentsOf(node).length}`, name].find((one) => Object.hasOwn(phrases, one));
  const fits = key !== undefined && (isCalled(node) || !/\$[1*]/.test(phrases[key]));
  return fits ? { node, name, language, phrase: phrases[key] } : undefined;
}

function habitOfName(name: ts.Expression): Habit | undefined {
  const text = name.getText();
  const habit = lookUp(name, text, "Java", JAVA_NAMES) ?? lookUp(name, text, "Python", PYTHON_NAMES);
  return habit ?? (ts.isPropertyAccessExpression(name.parent) ? habitOfName(name.parent) : undefined);
}

function habitOfMember(node: ts.PropertyAccessExpression, reading: Reading): Habit | undefined {
  const habits = Object.entries({ Java: JAVA_MEMBERS, Python: PYTHON_MEMBERS }).flatMap(([language, kinds]) =>
    Object.entries(kinds).flatMap(([kind, phrases]) => {
      const habit = lookUp(node, node.name.text, language, phrases);
      return habit && isKind(node.expression, reading, kind as Kind, "any") && isMissing(node, reading) ? habit : [];
    }),
  );
  return habits[0] && { ...habits[0], name: `.${node.name.text}` };
}

/** A provided file may have a function of the same name, such as `round`. Then only the import is missing. */
export function isForeignName(name: ts.Identifier, { assignment }: Reading): boolean {
  return !!habitOfName(name) && !providerOf(name.text, assignment);
}

export function isForeignMember(node: ts.PropertyAccessExpression, reading: Reading): boolean {
  return !!habitOfMember(node, reading);
}

function translating({ node, phrase }: Habit): Change {
  const given = argumentsOf(node);
  const text = phrase.replace(/\$([012*])(?=(\.?))/g, (_, which: string, dot: string) => {
    if (which === "*") return given.map((one) => one.getText()).join(", ");
    const part = which === "0" ? (node as ts.PropertyAccessExpression).expression : given[Number(which) - 1];
    if (!part) return "undefined";
    return ts.isLeftHandSideExpression(part) || (!dot && !phrase.startsWith("("))
      ? part.getText()
      : `(${part.getText()})`;
  });
  return replacing(isCalled(node) ? node.parent : node, text);
}

/** Tells of the first of the places in one function or class that have the same habit, and fixes them all. */
function matchOf(habit: Habit, all: (Habit | undefined)[]): Match | false {
  const { node, name, language, phrase } = habit;
  const alike = all.filter((one): one is Habit => one?.name === name);
  const letters = phrase.includes("$0") ? "xyz" : " xy";
  const example = phrase.replace(/\$([012*])/g, (_, which) => letters[which] ?? "…").replace(/^\((.*)\)$/, "$1");
  return (
    alike[0]?.node === node && {
      at: name.startsWith(".") ? (node as ts.PropertyAccessExpression).name : node,
      is: language === "Java" ? "slip" : "certain",
      crashes: isCalled(node) || !name.startsWith("."),
      idea: `${name} is how ${language} writes it. It does not exist here in TypeScript.`,
      question: phrase ? `Would ${example} do what you want?` : "Can you leave it out, with nothing between ( and )?",
      fixes: [alike.map(translating)],
    }
  );
}

export const OTHER_LANGUAGES: Detector[] = [
  entry("foreign-name", "A name from Java or Python", ts.isIdentifier, (node, reading) => {
    const habit = isUnknown(node, reading) && isForeignName(node, reading) && habitOfName(node);
    if (!habit) return false;
    const uses = namesakes(node.text, homeOf(node)).filter((use) => !symbolNamed(use.text, use, reading));
    return matchOf(habit, uses.filter(ts.isIdentifier).map(habitOfName));
  }),

  entry("foreign-method", "A method from Java or Python", ts.isPropertyAccessExpression, (node, reading) => {
    const habit = habitOfMember(node, reading);
    if (!habit) return false;
    const uses = accessesWith(node.name.text, homeOf(node));
    return matchOf(
      habit,
      uses.map((use) => habitOfMember(use, reading)),
    );
  }),
];
