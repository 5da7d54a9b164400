import type { Stretch } from "../../model/similarity.js";
import type { Passage } from "./passages.js";
import type { Shape } from "./shapes.js";

/** Only the weightiest passages of a huge submission are paired, since each is tried against each. */
const MOST_PASSAGES = 100;

interface Weighed {
  passage: Passage;
  traits: Set<Shape>;
}

function stretchOf({ passage }: Weighed, other: Weighed): Stretch {
  const { file, firstLine, lastLine, steps } = passage;
  const lines = steps
    .filter(({ traits }) => traits.some((trait) => other.traits.has(trait)))
    .flatMap((step) => Array.from({ length: step.lastLine - step.firstLine + 1 }, (_, at) => step.firstLine + at));
  return { file, firstLine, lastLine, matching: [...new Set(lines)] };
}

/** Puts each passage beside the one of the other's that it shares most with, wherever that stands. */
export function matchingStretches(
  one: Passage[],
  other: Passage[],
  weightOf: (trait: Shape) => number,
): [Stretch, Stretch][] {
  const sum = (traits: Shape[]): number => traits.reduce((total, trait) => total + weightOf(trait), 0);
  const [left, right] = [one, other].map((passages) =>
    passages
      .map((passage) => ({ passage, traits: new Set(passage.steps.flatMap(({ traits }) => traits).filter(weightOf)) }))
      .sort((a, b) => b.traits.size - a.traits.size)
      .slice(0, MOST_PASSAGES),
  );
  const candidates = left
    .flatMap((a) => right.map((b) => ({ a, b, weight: sum([...a.traits].filter((trait) => b.traits.has(trait))) })))
    .filter(({ weight }) => weight > 0)
    .sort((x, y) => y.weight - x.weight);
  const shown = new Set<Weighed>();
  return candidates.flatMap(({ a, b, weight }): [Stretch, Stretch][] => {
    const fresh = [a, b].filter((side) => !shown.has(side));
    // A passage is shown again only beside one that is mostly cut out of it, as a new helper function is.
    if (fresh.length === 0 || (fresh.length === 1 && 2 * weight < sum([...fresh[0].traits]))) return [];
    shown.add(a).add(b);
    return [[stretchOf(a, b), stretchOf(b, a)]];
  });
}
