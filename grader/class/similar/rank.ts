import { type Census, LARGEST_RING } from "./rarity.js";

export interface Match {
  /** Positions in the class, the lower first. */
  between: [number, number];
  similarity: number;
  nextClosest: number;
}

/** A pair is listed only if it shares this much of the code that is not common in the class. */
const LEAST_EVIDENCE = 0.3;

/**
 * Two who share one odd line, and have nothing else of their own, are no pair. So as evidence, work is taken
 * to weigh at least what about five rare statements do, and at least this share of the class's median.
 */
const LEAST_WEIGHT = 20;
const LEAST_SHARE_OF_MEDIAN = 0.5;

/** Of an even number, the lower of the middle two. */
function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;
}

interface Closest {
  other: number;
  similarity: number;
}

/** Keeps the closest few, the most alike first. */
function offer(best: Closest[], next: Closest, most: number): void {
  if (best.length === most && next.similarity <= best[most - 1].similarity) return;
  best.splice(best.findLastIndex((one) => one.similarity >= next.similarity) + 1, 0, next);
  best.length = Math.min(best.length, most);
}

/**
 * Each submission's closest matches, the most alike first. The first `current` submissions are this term's, and the
 * rest are compared only with those. Two with the same number in `texts` are the same work, and always a match.
 */
export function rank(
  traits: readonly number[][],
  census: Census,
  current: number,
  texts: readonly number[],
): { matches: Match[]; typicalClosest: number } {
  const [rare, whole] = [census.weightOf, census.fullWeightOf].map((weightOf) =>
    traits.map((own) => own.reduce((sum, trait) => sum + weightOf(trait), 0)),
  );
  const least = Math.max(LEAST_WEIGHT, LEAST_SHARE_OF_MEDIAN * median(rare));
  const found = traits.map((_, at) => {
    const [sharedRare, shared] = [census.weightOf, census.fullWeightOf].map((weightOf) =>
      census.sharedWith(at, weightOf),
    );
    const [closest, listed, same]: Closest[][] = [[], [], []];
    for (let other = 0; other < (at < current ? traits.length : current); other++) {
      if (other === at) continue;
      // The geometric mean, so that padding a copy with other code hides it less. Only the same code is wholly alike.
      const similarity = Math.floor((100 * shared[other]) / Math.sqrt(whole[at] * whole[other]) + 1e-6) / 100;
      const evidence = sharedRare[other] / Math.max(least, Math.sqrt(rare[at] * rare[other]));
      offer(closest, { other, similarity }, 2);
      if (texts[other] === texts[at]) offer(same, { other, similarity: 1 }, LARGEST_RING);
      else if (evidence >= LEAST_EVIDENCE) offer(listed, { other, similarity }, LARGEST_RING);
    }
    return { closest, listed: [...same, ...listed].slice(0, LARGEST_RING) };
  });
  const apartFrom = (at: number, partner: number): number =>
    found[at].closest.find(({ other }) => other !== partner)?.similarity ?? 0;
  const matches = new Map<string, Match>();
  for (const [at, { listed }] of found.entries()) {
    for (const { other, similarity } of listed) {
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
    typicalClosest: median(found.slice(0, current).map(({ closest }) => closest[0]?.similarity ?? 0)),
  };
}
