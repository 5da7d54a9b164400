import { posix } from "node:path";
import { UserError } from "../../../support/user-error.js";
import { DEFAULT, exportsOf, outline } from "../../outline.js";
import type { Exercise } from "./exercise.js";
import { type Group, groupsIn, leavesOf } from "./groups.js";
import { Source } from "./source.js";
import type { Suite } from "./specs.js";
import { type Use, Uses } from "./uses.js";

const SCRIPT = "output";

/** Which of the student's exports each test is about. */
export interface Sorting {
  /** In the order of their first tests. */
  parts: string[];
  /** The name of the part, if there is one, that is about what the file does when it runs. */
  script: string;
  /** The outermost groups of each spec. */
  groups: Group[][];
  partOfLeaf: Map<Group, string>;
}

/** "sumTo()", "#sumTo", "the sum to function" and "Task 2: sumTo" all mention `sumTo`. */
function mentions(title: string, name: string): boolean {
  const letters = [...name.replace(/[_$]/g, "")].join("[ _-]?");
  return new RegExp(`(?<![\\p{L}\\p{N}])${letters}(?![\\p{L}\\p{N}])`, "iu").test(title);
}

/** The titles of the `describe`s around a test, the nearest first. */
function titlesAround({ around }: Group): string[] {
  return around ? [around.title?.text ?? "", ...titlesAround(around)] : [];
}

function usesIn(source: Source, suite: Suite, within: string[] = []): Uses {
  const known = new Map<string, Use[]>();
  return new Uses(source, suite.student, (specifier) => {
    const path = posix.join(posix.dirname(source.path), specifier).replace(/\.js$/, ".ts");
    const text = suite.helpers.get(path);
    if (text === undefined || !path.endsWith(".ts") || within.includes(path)) return [];
    if (!known.has(path)) {
      const helper = new Source(path, text);
      known.set(path, usesIn(helper, suite, [...within, path]).within(helper.tree));
    }
    return known.get(path) ?? [];
  });
}

/** Sorts the tests into parts. The exports in `given` are none. */
export function sortTests({ solution, id }: Exercise, suite: Suite, given: string[]): Sorting {
  const exported = exportsOf(outline(solution.text, solution.path));
  const uses = suite.specs.map(({ converted }) => usesIn(converted, suite));
  const ownName = exported.find(({ isDefault }) => isDefault)?.name;
  const fallback = id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const nameOfDefault =
    ownName === DEFAULT ? (uses.find((one) => one.nameOfDefault)?.nameOfDefault ?? fallback) : ownName;
  const named = (name: string): string => (name === DEFAULT ? (nameOfDefault ?? name) : name);
  const possible = exported.map(({ name }) => named(name)).filter((name) => !given.includes(name));
  const isCallable = (name: string): boolean => exported.some((one) => named(one.name) === name && one.parameters);

  const script = possible.includes(SCRIPT) ? `${SCRIPT} of the file` : SCRIPT;
  const groups = suite.specs.map(({ converted }) => groupsIn(converted));
  const firstUsed: string[] = [];
  const chosen = groups.flatMap((outermost, at) =>
    outermost.flatMap(leavesOf).map((leaf): [Group, string | undefined] => {
      const namesIn = (found: Use[]): string[] =>
        found.map(({ name }) => named(name)).filter((name) => possible.includes(name));
      const own = uses[at].within(leaf.statement);
      const inHooks = namesIn(leaf.hooks.flatMap((hook) => uses[at].within(hook)));
      const tried = namesIn(own.filter(({ isExpected }) => !isExpected));
      const all = [...new Set([...inHooks, ...namesIn(own)])];
      firstUsed.push(...all.filter((name) => !firstUsed.includes(name)));
      const likely = [tried.filter(isCallable), tried, inHooks, all].find(({ length }) => length > 0) ?? [];
      const byTitle = titlesAround(leaf).map((title) => all.filter((name) => mentions(title, name)));
      // A describe around the whole file is named after the exercise, which may also be the name of one function in it.
      const [ofExercise = []] = outermost.length === 1 ? byTitle.splice(-1) : [];
      const byOwnTitle = likely.filter((name) => mentions(leaf.title?.text ?? "", name));
      const among = [...byTitle, byOwnTitle, ofExercise, likely].find(({ length }) => length > 0) ?? [];
      const isOfScript = [leaf.statement, ...leaf.hooks].some((one) => one.getText().includes("converse("));
      if (among.length === 0 && isOfScript) return [leaf, script];
      // Tests go from what is simple to what builds on it, so of several, a test is about the newest.
      return [leaf, firstUsed.findLast((name) => among.includes(name))];
    }),
  );
  const parts = [...new Set(chosen.flatMap(([, part]) => part ?? []))];
  if (parts.length === 0)
    throw new UserError(
      `${suite.specs[0].original.path}: the tests use nothing that ${solution.path} exports. Is that their solution?`,
    );
  // A test that uses no part goes with the one before it.
  let last = parts[0];
  const partOfLeaf = new Map<Group, string>();
  for (const [leaf, part = last] of chosen) {
    partOfLeaf.set(leaf, part);
    last = part;
  }
  return { parts, script, groups, partOfLeaf };
}
