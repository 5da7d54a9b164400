import { type Census, LARGEST_RING } from "./rarity.js";

export interface Match {
  /** Positions in the class, the lower first. */
  between: [number, number];
  similarity: number;
  nextClosest: number;
}

/** Less alike than this, a pair is not listed. */
export const LEAST_SIMILARITY = 0.3;

/**
 * Two who share one odd line, and have nothing else of their own, must not come out as wholly alike. So work is taken
 * to weigh at least what about five rare statements do, and at least this share of the class's median.
 */
const LEAST_WEIGHT = 20;
const LEAST_SHARE_OF_MEDIAN = 0.5;

/** Of an even number, the lower of the middle two. */
function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;
}

/**
 * Each submission's closest matches, the most alike first. The first `current` submissions are this term's, and the
 * rest are compared only with those.
 */
export function rank(
  traits: readonly number[][],
  census: Census,
  current: number,
): { matches: Match[]; typicalClosest: number } {
  const weights = traits.map((own) => own.reduce((sum, trait) => sum + census.weightOf(trait), 0));
  const least = Math.max(LEAST_WEIGHT, LEAST_SHARE_OF_MEDIAN * median(weights));
  const closest = traits.map((_, at) => {
    const best: { other: number; similarity: number }[] = [];
    for (const [other, shared] of census.sharedWith(at).entries()) {
      // The geometric mean, so that padding a copy with other code hides it less.
      const similarity = Math.round((100 * shared) / Math.max(least, Math.sqrt(weights[at] * weights[other]))) / 100;
      const isWanted = other !== at && Math.min(at, other) < current;
      if (!isWanted || similarity <= (best[LARGEST_RING - 1]?.similarity ?? 0)) continue;
      best.splice(best.findLastIndex((one) => one.similarity >= similarity) + 1, 0, { other, similarity });
      best.length = Math.min(best.length, LARGEST_RING);
    }
    return best;
  });
  const apartFrom = (at: number, partner: number): number =>
    closest[at].find(({ other }) => other !== partner)?.similarity ?? 0;
  const matches = new Map<string, Match>();
  for (const [at, best] of closest.entries()) {
    for (const { other, similarity } of best.filter((one) => one.similarity >= LEAST_SIMILARITY)) {
      const between: Match["between"] = at < other ? [at, other] : [other, at];
      matches.set(`${between}`, {
        between,
        similarity,
        nextClosest: Math.max(apartFrom(at, other), apartFrom(other, at)),
      });
    }
  }
  return {
    matches: [...matches.values()].sort((a, b) => b.similarity - a.similarity),
    typicalClosest: median(closest.slice(0, current).map((best) => best[0]?.similarity ?? 0)),
  };
}
