import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ts } from "ts-morph";
import { ASSIGNMENT, FILE, runawayOf } from "./submissions.js";

const CASES = "bench/class";
const STUDENT_NUMBER = "_STUDENT_NUMBER_";
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

function identifiersIn(node) {
  return ts.isIdentifier(node) ? [node] : node.getChildren().flatMap(identifiersIn);
}

function isPlainVariable(declaration) {
  const isVariable = ts.isVariableDeclaration(declaration) || ts.isParameter(declaration);
  return isVariable && ts.getCombinedModifierFlags(declaration) === ts.ModifierFlags.None;
}

/** Real students do not repeat each other, so no cache may find the same function twice: each gets names of their own. */
function withNamesToNumber(source) {
  const all = identifiersIn(ts.createSourceFile(FILE, source, ts.ScriptTarget.Latest, true));
  const naming = all.filter((node) => node.parent.name === node || node.parent.propertyName === node);
  // A name that is also a property's, a function's or an export's has to stay.
  const isOwn = ({ text }) => {
    const named = naming.filter((node) => node.text === text);
    return named.length > 0 && named.every(({ parent }) => isPlainVariable(parent));
  };
  return all
    .filter(isOwn)
    .reduceRight((text, { end }) => text.slice(0, end) + STUDENT_NUMBER + text.slice(end), source);
}

/** The files of each case, in an order in which even a small class has every kind of case in its share. */
function readCases() {
  const cases = new Map();
  for (const path of readdirSync(CASES).sort()) {
    if (!path.endsWith(".txt")) continue;
    const [name, file = ASSIGNMENT] = path.split(".").slice(0, -1);
    cases.set(name, { ...cases.get(name), [`${file}.ts`]: withNamesToNumber(readFileSync(join(CASES, path), "utf8")) });
  }
  const placed = [...cases.values()].map((files, at) => ({ files, place: (at * GOLDEN_RATIO) % 1 }));
  return placed.sort((a, b) => a.place - b.place).map(({ files }) => files);
}

let cases;

/** Writes a folder of folders. With `runaways`, one submission in ten loops for ever or eats memory. */
export function writeClass(folder, size, { runaways = false } = {}) {
  cases ??= readCases();
  for (let number = 0; number < size; number++) {
    const files = runaways && number % 10 === 5 ? { [FILE]: runawayOf(number) } : cases[number % cases.length];
    mkdirSync(join(folder, `s${number}`), { recursive: true });
    for (const [name, source] of Object.entries(files))
      writeFileSync(join(folder, `s${number}`, name), source.replaceAll(STUDENT_NUMBER, number));
  }
  return folder;
}
