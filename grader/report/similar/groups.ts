import type { AlikePair } from "../../model/similarity.js";

/** Pairs that are this alike join their students into a group. Looser ones would chain a whole class together. */
const CLOSE = 0.7;

export interface ShownPair {
  pair: AlikePair;
  /** The ids of all who are linked to these two by close pairs, and their own. */
  group: string[];
}

/**
 * Ten students with one solution make 45 pairs, which would crowd out all others. So of the pairs within a group, this
 * keeps just enough to link everybody, and of those between two groups, the closest. `pairs` has the most alike first.
 */
export function withoutRepeats(pairs: readonly AlikePair[]): ShownPair[] {
  const groups = new Map<string, string[]>();
  const links = new Set<string>();
  const kept = pairs.filter(({ ids, similarity }) => {
    const [one, other] = ids.map((id) => groups.get(id) ?? [id]);
    const link = JSON.stringify([one[0], other[0]].sort());
    if (one === other || links.has(link)) return false;
    links.add(link);
    const joined = similarity >= CLOSE ? [...one, ...other] : [];
    for (const id of joined) groups.set(id, joined);
    return true;
  });
  return kept.map((pair) => ({ pair, group: (pair.similarity >= CLOSE && groups.get(pair.ids[0])) || pair.ids }));
}
