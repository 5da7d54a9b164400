import type { Purpose } from "../edit.js";

/** Any one of a group is easily written for any other. */
function eitherWay(...groups: string[]): Record<string, string[]> {
  const members = groups.map((group) => group.split(" "));
  return Object.fromEntries(members.flatMap((all) => all.map((one) => [one, all.filter((other) => other !== one)])));
}

/** Operators and methods, each with those that are easily written for it. */
const COMMON: Record<string, string[]> = {
  ...eitherWay("=== !==", "== !=", "+ -", "* /", "*= /=", "&& ||"),
  ...eitherWay("min max", "floor ceil round", "every some", "startsWith endsWith", "toUpperCase toLowerCase"),
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "%": ["/"],
  "**": ["*"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
};

const ONLY_FOR_REPAIR: Record<string, string[]> = {
  ...eitherWay("push unshift", "pop shift", "indexOf lastIndexOf", "find filter", "padStart padEnd", "keys values"),
  ...eitherWay("appendFileSync writeFileSync"),
  "=": ["+="],
  "+": ["*"],
  "*": ["+", "**"],
  "/": ["%"],
  "^": ["**"],
  "&": ["&&"],
  "|": ["||"],
  replace: ["replaceAll"],
  splice: ["slice"],
  substr: ["substring"],
  sort: ["toSorted"],
  reverse: ["toReversed"],
  trunc: ["round"],
};

export function lookAlikes(written: string, purpose: Purpose): string[] {
  const tables = purpose === "repair" ? [COMMON, ONLY_FOR_REPAIR] : [COMMON];
  return tables.flatMap((table) => (Object.hasOwn(table, written) ? table[written] : []));
}
