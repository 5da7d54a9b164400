import { posix } from "node:path";
import { distance } from "fastest-levenshtein";
import { providerOf } from "../../../model/assignment.js";
import { bare, likelyMeaning } from "../../../support/spelling.js";
import { ts } from "../../read/compiler.js";
import { allIn, declaredNames, isExported, lineOf } from "../../read/syntax.js";
import { before, between, replacing, spanOf } from "../changes.js";
import type { Detector, Reading } from "../suspect.js";
import { entry, type Sighting } from "./entry.js";
import { classNameOf, isMissing, isUnknown, propertiesOf, stubOf, stubsIn, usesOf } from "./meanings.js";
import { isForeignMember, isForeignName } from "./other-languages.js";
import {
  accessesWith,
  homeOf,
  isCondition,
  isDropped,
  isInside,
  isRoutine,
  keywordOf,
  nameOf,
  namesakes,
  writeTo,
} from "./shapes.js";

const NODE_IMPORTS: [RegExp, string][] = [
  [/^(fs|path|readline)$/, 'import * as $& from "node:$&";'],
  [/^((read|write|append)File|exists|mkdir|readdir)Sync$/, 'import { $& } from "node:fs";'],
];

/** A name that does not exist is surely wrong, so a short one may be a letter out, or have two the wrong way round. */
function nearest(typed: string, names: string[]): string | undefined {
  const letters = (text: string): string => [...bare(text)].sort().join("");
  const others = names.filter((name) => name !== typed);
  const isNear = (name: string): boolean =>
    name.length > 2 && typed.length > 2 && distance(name, typed) <= (letters(name) === letters(typed) ? 2 : 1);
  return likelyMeaning(typed, others) ?? others.find(isNear);
}

function misspelled(uses: ts.Node[], meant: string, idea: string): Sighting {
  const typed = uses[0].getText();
  const renamed = (use: ts.Node): string =>
    ts.isShorthandPropertyAssignment(use.parent) ? `${typed}: ${meant}` : meant;
  const isCase = typed.toLowerCase() === meant.toLowerCase();
  return {
    at: uses[0],
    is: "slip",
    idea: `${idea} ${isCase ? "Capital and small letters count as different." : "A name must be spelled the same each time."}`,
    question: `Did you mean ${meant}?`,
    mends: [uses.map((use) => replacing(use, renamed(use)))],
  };
}

/** An entry about a name that is not declared. It is shown all the uses of that name in one function or class at once. */
function unknownName(
  id: string,
  title: string,
  look: (uses: ts.Identifier[], reading: Reading) => Sighting | false | undefined,
): (uses: ts.Identifier[], reading: Reading) => ReturnType<Detector> {
  return (uses, reading) =>
    entry(id, title, ts.isIdentifier, () => {
      const seen = look(uses, reading);
      return seen && { ...seen, crashes: true };
    })(uses[0], reading);
}

/** How a member of the class around `node` is reached, as in `this.total`. */
function pathToMember(node: ts.Identifier, { checker }: Reading): string | undefined {
  const holder = ts.findAncestor(node, ts.isClassDeclaration);
  if (!holder) return undefined;
  const members = checker.getTypeAtLocation(holder).getProperties();
  const isOnThis = ({ parent }: ts.Node): boolean => parent.getText() === `this.${node.text}`;
  if (
    holder.members.some(
      (one) => one.name?.getText() === node.text && ts.getCombinedModifierFlags(one) & ts.ModifierFlags.Static,
    )
  )
    return `${holder.name?.text}.${node.text}`;
  const member = members.find(({ name }) => name === node.text || name === `#${node.text}`)?.name;
  return member || namesakes(node.text, holder).some(isOnThis) ? `this.${member ?? node.text}` : undefined;
}

function importOf({ text: name }: ts.Identifier, into: string, { sources, assignment }: Reading): string | undefined {
  const own = sources.find(({ statements }) =>
    statements.some((one) => isExported(one) && declaredNames(one).includes(name)),
  );
  const home = own
    ? posix.relative(posix.dirname(into), spanOf(own).file)
    : /^[\w$]+$/.test(name) && providerOf(name, assignment);
  if (home) return `import { ${name} } from ${JSON.stringify(`./${home.replace(/ts$/, "js")}`)};`;
  const [pattern, line] = NODE_IMPORTS.find(([one]) => one.test(name)) ?? [];
  return pattern && line && name.replace(pattern, line);
}

function namesInScope(node: ts.Node, { checker }: Reading): string[] {
  const symbols = checker.getSymbolsInScope(node, ts.SymbolFlags.Value | ts.SymbolFlags.Alias);
  return [...symbols.map(({ name }) => name), "true", "false", "null", "this"];
}

/** The first that fits is the only one tried, so that a slip is never a choice of edits. */
const UNKNOWN_NAMES = [
  unknownName("missing-this", "this. is missing", (uses, reading) => {
    const [{ text }] = uses;
    const path = pathToMember(uses[0], reading);
    const written = ({ parent }: ts.Node): string =>
      `${ts.isShorthandPropertyAssignment(parent) ? `${text}: ` : ""}${path}`;
    return (
      !!path && {
        at: uses[0],
        is: "slip",
        idea: `${text} alone means a variable, and there is none with that name. What belongs to a class needs its owner in front.`,
        question: `Did you mean ${path}?`,
        mends: [uses.map((use) => replacing(use, written(use)))],
      }
    );
  }),

  unknownName("missing-import", "An import is missing", ([use], reading) => {
    const line = importOf(use, spanOf(use).file, reading);
    return (
      !!line && {
        at: use,
        is: "slip",
        idea: `${use.text} comes from another file, and this file does not import it.`,
        question: `Is the line ${line} at the top of your file?`,
        mends: [between(use, 0, 0, `${line} `)],
      }
    );
  }),

  unknownName("out-of-scope", "A variable is used outside its { }", ([use]) => {
    const inner = namesakes(use.text, ts.findAncestor(use, isRoutine) ?? use.getSourceFile())
      .map(({ parent }) => parent)
      .filter(ts.isVariableDeclaration)
      .filter((one) => one.name.getText() === use.text && one.pos < use.pos && !ts.isCatchClause(one.parent))
      .filter((one) => ts.findAncestor(one, isRoutine) === ts.findAncestor(use, isRoutine));
    return (
      inner.length > 0 &&
      !(writeTo(use) === "=" && ts.isForStatement(use.parent.parent)) && {
        at: use,
        is: "certain",
        idea: `${use.text} is declared on line ${lineOf(inner[0])}. It exists only inside the { } or the loop around that line.`,
        question: `Where must ${use.text} be declared, so that both lines can use it?`,
        mends: [inner.map((one) => replacing(keywordOf(one), "var"))],
      }
    );
  }),

  unknownName("never-declared", "A variable is never declared", (uses, reading) => {
    const [first] = uses;
    const { parent, text } = first;
    const loops = (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) && parent.initializer === first;
    const starts =
      writeTo(first) === "=" &&
      (ts.isExpressionStatement(parent.parent) ||
        (ts.isForStatement(parent.parent) && parent.parent.initializer === parent));
    const meant = nearest(text, namesInScope(first, reading));
    if (!(loops || starts) || (meant && (uses.length === 1 || bare(meant) === bare(text)))) return false;
    const scope = loops ? parent : isDropped(parent) ? parent.parent.parent : parent.parent;
    const mayLet = !ts.isIfStatement(scope) && uses.every((use) => isInside(use, scope));
    return {
      at: first,
      is: "slip",
      idea: `${text} is given a value, but it is never declared.`,
      question: "Which word goes in front of a new variable: let or const?",
      mends: [before(first, mayLet ? "let " : "var ")],
    };
  }),

  unknownName("misspelled-name", "A name is misspelled", (uses, reading) => {
    const [{ text }] = uses;
    const meant = !reading.assignment.graded.includes(text) && nearest(text, namesInScope(uses[0], reading));
    return !!meant && misspelled(uses, meant, `There is nothing called ${text}.`);
  }),
];

const unknown: Detector = (node, reading) => {
  if (!isUnknown(node, reading) || isForeignName(node)) return undefined;
  const isAlike = (one: ts.Node): one is ts.Identifier => isUnknown(one, reading) && homeOf(one) === homeOf(node);
  const all: ts.Node[] = namesakes(node.text, homeOf(node));
  if (all.find(isAlike) !== node) return undefined;
  for (const detect of UNKNOWN_NAMES) {
    const suspect = detect(all.filter(isAlike), reading);
    if (suspect) return suspect;
  }
  return undefined;
};

export const NAMES: Detector[] = [
  unknown,

  entry("misspelled-property", "A property or method is misspelled", ts.isPropertyAccessExpression, (node, reading) => {
    if (!isMissing(node, reading) || isForeignMember(node, reading)) return false;
    const accessesIn = (root: ts.Node): ts.PropertyAccessExpression[] =>
      accessesWith(node.name.text, root).filter((one) => one.name.text === node.name.text && isMissing(one, reading));
    const uses = accessesIn(homeOf(node));
    if (uses[0] !== node) return false;
    // A property that is both stored and read works, whatever the types say.
    if (new Set(reading.sources.flatMap(accessesIn).map((one) => writeTo(one) === "=")).size > 1) return false;
    const stored = allIn(homeOf(node), ts.isPropertyAccessExpression).filter(
      (one) => writeTo(one) === "=" && one.expression.getText() === node.expression.getText(),
    );
    const meant = nearest(node.name.text, [
      ...propertiesOf(node.expression, reading),
      ...stored.map(({ name }) => name.text),
    ]);
    const names = uses.map(({ name }) => name);
    return !!meant && misspelled(names, meant, `There is no .${node.name.text} here.`);
  }),

  entry("misspelled-function", "A function's own name is misspelled", ts.isIdentifier, (node, { code, sources }) => {
    if (ts.getNameOfDeclaration(node.parent as ts.Declaration) !== node) return false;
    const [meant] =
      Object.entries(code.declarations).find(
        ([, one]) => one?.isMisspelled && one.name === node.text && one.location.line === lineOf(node.parent),
      ) ?? [];
    const others = meant ? sources.flatMap((source) => namesakes(node.text, source)).filter((one) => one !== node) : [];
    return (
      !!meant && misspelled([node, ...others], meant, `The checks call ${meant}, but yours is called ${node.text}.`)
    );
  }),

  entry("misspelled-method", "A method's own name is misspelled", isRoutine, (node, reading) => {
    const [name, holder] = [nameOf(node), node.parent];
    if (!name || !ts.isClassLike(holder) || stubOf(node, reading)) return false;
    const label = (one: ts.NamedDeclaration): string => one.name?.getText() ?? "constructor";
    const absent = stubsIn(reading.assignment)
      .filter((stub) => classNameOf(stub) === holder.name?.text)
      .map(label)
      .filter((one) => !holder.members.some((member) => label(member) === one));
    const meant = nearest(name.getText(), absent);
    const others = reading.sources
      .flatMap((source) => namesakes(name.getText(), source))
      .filter((one) => one !== name && reading.checker.getSymbolAtLocation(one)?.declarations?.includes(node));
    return (
      !!meant && misspelled([name, ...others], meant, `The checks use ${meant}, but yours is called ${name.getText()}.`)
    );
  }),

  entry("const-assigned", "A const is given a new value", ts.isVariableDeclaration, (node, reading) => {
    if (!(node.parent.flags & ts.NodeFlags.Const) || !ts.isIdentifier(node.name)) return false;
    const write = usesOf(node, reading).find((use) => writeTo(use) && !isCondition(use.parent));
    return (
      write && {
        at: write,
        is: "slip",
        crashes: true,
        idea: `${write.text} is declared with const on line ${lineOf(node)}. A const cannot be given a new value.`,
        question: "Which word declares a variable that can change?",
        mends: [replacing(keywordOf(node), "let")],
      }
    );
  }),
];
