import { replacing } from "../../read/changes.js";
import { ts } from "../../read/compiler.js";
import {
  accessesWith,
  homeOf,
  isCondition,
  isRoutine,
  keywordOf,
  nameOf,
  namesakes,
  writeTo,
} from "../../read/shapes.js";
import { allIn, lineOf } from "../../read/syntax.js";
import type { Detector } from "../suspect.js";
import { entry } from "./entry.js";
import { classNameOf, isMissing, propertiesOf, stubOf, stubsIn, usesOf } from "./meanings.js";
import { misspelled, nearest } from "./misspelling.js";
import { isForeignMember } from "./other-languages.js";
import { undeclared } from "./unknown-names.js";

export const NAMES: Detector[] = [
  undeclared,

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
        fixes: [replacing(keywordOf(node), "let")],
      }
    );
  }),
];
