import type { ts } from "../../engine/read/compiler.js";
import { parseWithinLimits } from "../../engine/read/nesting.js";
import { blanked } from "../../support/text.js";
import { namesDeclaredIn } from "./names.js";
import { type Passage, passagesOf } from "./passages.js";
import { type Shape, shape } from "./shapes.js";

/** One submission's code, as it is compared. */
export interface Profile {
  /** Their steps hold no trait of the starter's. */
  passages: Passage[];
  /** Each once. The second use of a trait is a trait of its own. */
  traits: Shape[];
}

/** A table of a thousand like statements says no more than one of ten. */
const MOST_REPEATS = 10;

/** A Markdown fence would open one long string, and the parser would count lines that an editor does not. */
const MISLEADING = /^```\w*$|[\u2028\u2029]/gm;

function parseAll(files: Record<string, string>): ts.SourceFile[] {
  return Object.entries(files).map(([name, text]) => parseWithinLimits(name, text.replace(MISLEADING, blanked)));
}

/**
 * Gives a function that profiles a submission, or throws a `UserError` if it is nested too deeply to read.
 * `parts` are names that the assignment fixes, as are the starters'.
 */
export function profiler(
  starters: Record<string, string>[],
  parts: string[],
): (files: Record<string, string>) => Profile {
  const given = new Set([...parts, ...namesDeclaredIn(starters.flatMap(parseAll))]);
  const read = (files: Record<string, string>): Passage[] => {
    const parsed = parseAll(files);
    const names = { given, declared: namesDeclaredIn(parsed) };
    return Object.keys(files).flatMap((name, at) => passagesOf(name, parsed[at], names));
  };
  const inStarter = new Set(starters.flatMap(read).flatMap(({ steps }) => steps.flatMap(({ traits }) => traits)));
  return (files) => {
    const passages = read(files);
    const uses = new Map<Shape, number>();
    const traits = new Set<Shape>();
    for (const step of passages.flatMap(({ steps }) => steps)) {
      step.traits = step.traits.filter((trait) => !inStarter.has(trait));
      for (const trait of step.traits) {
        const before = uses.get(trait) ?? 0;
        uses.set(trait, before + 1);
        if (before < MOST_REPEATS) traits.add(before === 0 ? trait : shape("again", [before, trait]));
      }
    }
    return { passages, traits: [...traits] };
  };
}
