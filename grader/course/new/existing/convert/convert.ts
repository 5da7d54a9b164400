import { isAssignment, type Source, ts } from "../source.js";
import { ASSERTION_RULES } from "./assertions.js";
import { Conversion, type Rule, type Surroundings, type WrittenTest } from "./conversion.js";
import { MODULE_RULES } from "./modules.js";
import { scripts } from "./scripts.js";
import { SPY_RULES } from "./spies.js";
import { STRUCTURE_RULES } from "./structure.js";

/** What vitest exports under the name of its origin. */
const OF_VITEST = /^(describe|it|test|(before|after)(All|Each)|expect|assert|vi|onTestFinished)$/;

/** Whatever is left of a framework once the other rules have had their turn. */
const frameworkNames: Rule = (node, conversion) => {
  const origin = conversion.origins.of(node);
  if (origin === undefined || ts.isAwaitExpression(node)) return undefined;
  const [root] = origin.split(".");
  if (OF_VITEST.test(root)) return conversion.use(root) + origin.slice(root.length).replace(/\.(skip|only)\b/, "");
  if (!origin.startsWith("context.assert"))
    throw conversion.source.refusal(node, `the tests use ${node.getText()}, and gradekit has nothing in its place.`);
  const name = conversion.unusedName("nodeAssert");
  conversion.addImport(`import ${name} from "node:assert";`);
  return origin.replace("context.assert", name);
};

/** Every student must get the same inputs. */
const chance: Rule = (node, conversion) => {
  if (!ts.isCallExpression(node) || node.expression.getText() !== "Math.random") return undefined;
  const [name, seeded] = [conversion.unusedName("random"), `${conversion.use("seededRandom", "gradekit")}(1)`];
  conversion.addPreamble(
    `let ${name} = ${seeded};\n${conversion.use("beforeEach")}(() => {\n  ${name} = ${seeded};\n});`,
  );
  return `${name}.fraction()`;
};

const OF_COMMONJS = /^(require|module|exports|__dirname|__filename)$/;

/** A name that the file does not declare is a global of the student's file, or a variable that sloppy code just assigns. */
const freeNames: Rule = (node, conversion) => {
  const { source, around } = conversion;
  if (!ts.isIdentifier(node) || !source.freeNames.includes(node)) return undefined;
  const { text } = node;
  const isWritten = ({ parent, text: other, pos }: ts.Identifier): boolean =>
    other === text &&
    ((isAssignment(parent) && parent.left.pos === pos) ||
      ((ts.isForOfStatement(parent) || ts.isForInStatement(parent)) && parent.initializer.pos === pos));
  if (around.student.names.includes(text)) conversion.use(text, around.student.specifier);
  else if (text in globalThis || text === "arguments" || source.doesWithout(text)) return undefined;
  else if (OF_COMMONJS.test(text))
    throw source.refusal(node, `the tests use ${text} for more than a plain import, which a spec cannot do.`);
  else if (source.freeNames.some(isWritten)) conversion.addPreamble(`let ${text};`);
  else if (text === "fail") return `${conversion.use("assert")}.fail`;
  else throw source.refusal(node, `${text} is declared neither here nor in the solution.`);
  return text;
};

/** The first rule that takes a node decides its text. */
const RULES = [
  scripts,
  ...MODULE_RULES,
  ...STRUCTURE_RULES,
  ...SPY_RULES,
  ...ASSERTION_RULES,
  chance,
  frameworkNames,
  freeNames,
];

/** Rewrites a file of tests, or one of their helpers, for vitest. */
export function convert(source: Source, around: Surroundings): { text: string; tests: WrittenTest[] } {
  const conversion = new Conversion(source, around, RULES);
  return { text: conversion.result(), tests: conversion.tests };
}
