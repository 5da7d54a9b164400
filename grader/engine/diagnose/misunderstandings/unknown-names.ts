import { importLine, providerOf } from "../../../model/assignment.js";
import { specifierFor } from "../../../model/language.js";
import { posix } from "../../../support/posix.js";
import { bare } from "../../../support/spelling.js";
import { before, between, replacing, spanOf } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import { homeOf, isDropped, isInside, isRoutine, keywordOf, namesakes, writeTo } from "../../read/shapes.js";
import { declaredNames, isExported, lineOf } from "../../read/syntax.js";
import type { Detector, Reading } from "../suspect.js";
import { entry, type Match } from "./entry.js";
import { isUnknown } from "./meanings.js";
import { misspelled, nearest } from "./misspelling.js";
import { isForeignName } from "./other-languages.js";

const NODE_MODULE = /^(fs|path|readline)$/;
const OF_FS = /^((read|write|append)File|exists|mkdir|readdir)Sync$/;

/** An entry about a name that is not declared. It is shown all the uses of that name in one function or class at once. */
function unknownName(
  id: string,
  title: string,
  look: (uses: ts.Identifier[], reading: Reading) => Match | false | undefined,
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
  const specifier = home ? specifierFor(home) : OF_FS.test(name) && "node:fs";
  if (specifier) return `${importLine(`{ ${name} }`, specifier, assignment)};`;
  return NODE_MODULE.test(name) ? `${importLine(name, `node:${name}`, assignment)};` : undefined;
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
        fixes: [uses.map((use) => replacing(use, written(use)))],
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
        fixes: [between(use, 0, 0, `${line} `)],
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
        fixes: [inner.map((one) => replacing(keywordOf(one), "var"))],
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
      fixes: [before(first, mayLet ? "let " : "var ")],
    };
  }),

  unknownName("misspelled-name", "A name is misspelled", (uses, reading) => {
    const [{ text }] = uses;
    const meant = !reading.assignment.graded.includes(text) && nearest(text, namesInScope(uses[0], reading));
    return !!meant && misspelled(uses, meant, `There is nothing called ${text}.`);
  }),
];

/** A name that is used and not declared. */
export const undeclared: Detector = (node, reading) => {
  if (!isUnknown(node, reading) || isForeignName(node, reading)) return undefined;
  const isAlike = (one: ts.Node): one is ts.Identifier => isUnknown(one, reading) && homeOf(one) === homeOf(node);
  const all: ts.Node[] = namesakes(node.text, homeOf(node));
  if (all.find(isAlike) !== node) return undefined;
  for (const detect of UNKNOWN_NAMES) {
    const suspect = detect(all.filter(isAlike), reading);
    if (suspect) return suspect;
  }
  return undefined;
};
