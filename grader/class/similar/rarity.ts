/** Tells how rare a thing is in a class. Submissions are known by their positions in it. */

/** Submissions that share this much of all their traits are near copies. */
const NEAR_COPY = 0.6;

/** Up to this many near copies count as one submission, so that a ring of copiers cannot make its own code common. */
export const LARGEST_RING = 10;

/** What nearly all of a small class has is more likely from a lecture. In the very smallest, nothing tells. */
function largestRingIn(size: number): number {
  return Math.min(LARGEST_RING, Math.max(4, 0.75 * size));
}

/** What more than this share of a class has is common, unless that is no more than a few. */
const COMMON_SHARE = 1 / 3;
const A_FEW = 3;

/** Who has each thing. Nobody's list may hold a thing twice. */
export function holdersOf<Thing>(lists: readonly Iterable<Thing>[]): Map<Thing, number[]> {
  const holders = new Map<Thing, number[]>();
  for (const [at, list] of lists.entries()) {
    for (const thing of list) holders.get(thing)?.push(at) ?? holders.set(thing, [at]);
  }
  return holders;
}

export interface Census {
  /** How many submissions these count as, and the whole class. */
  countOf: (holders: readonly number[]) => number;
  total: number;
  /** 1 for a trait that one submission or ring has, falling to 0 for a common one. */
  weightOf: (trait: number) => number;
  /** The same, but a common trait keeps a little weight, since it is shared code too. */
  fullWeightOf: (trait: number) => number;
  /** The weight that each submission shares with this one. Only traits that are held are visited, which makes it quick. */
  sharedWith: (at: number, weightOf: (trait: number) => number) => Float64Array;
  /** The submissions that have too many near copies for a ring. */
  crowd: number[];
}

export function censusOf(traits: readonly number[][]): Census {
  const holders = holdersOf(traits);
  const sharedWith = (at: number, weightOf: (trait: number) => number): Float64Array => {
    const shared = new Float64Array(traits.length);
    for (const trait of traits[at]) {
      const weight = weightOf(trait);
      const others = weight > 0 ? (holders.get(trait) ?? []) : [];
      for (let next = 0; next < others.length; next++) shared[others[next]] += weight;
    }
    return shared;
  };
  const copies = traits.map(
    (own, at) =>
      sharedWith(at, () => 1).filter((shared, other) => 2 * shared >= NEAR_COPY * (own.length + traits[other].length))
        .length,
  );
  const ring = largestRingIn(traits.length);
  const votes = copies.map((size) => (size <= ring ? 1 / size : 1));
  const countOf = (some: readonly number[]): number =>
    Math.max(
      1,
      some.reduce((sum, at) => sum + votes[at], 0),
    );
  const total = countOf([...traits.keys()]);
  const weights = new Map<number, { full: number; isCommon: boolean }>();
  for (const [trait, some] of holders) {
    const count = countOf(some);
    const isCommon = Math.round(count) > Math.max(A_FEW, COMMON_SHARE * total);
    weights.set(trait, { full: Math.log((total + 1) / count) / Math.log(total + 1), isCommon });
  }
  const fullWeightOf = (trait: number): number => weights.get(trait)?.full ?? 0;
  const weightOf = (trait: number): number => (weights.get(trait)?.isCommon ? 0 : fullWeightOf(trait));
  const crowd = [...traits.keys()].filter((at) => copies[at] > Math.max(ring, COMMON_SHARE * total));
  return { countOf, total, weightOf, fullWeightOf, sharedWith, crowd };
}
