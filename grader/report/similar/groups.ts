import type { AlikePair } from "../../model/similarity.js";
import { groupBy } from "../../support/group-by.js";

/** Pairs that are this alike join their students into a group. Looser ones would chain a whole class together. */
const CLOSE = 0.7;

export interface ShownPair {
  pair: AlikePair;
  /** The ids of all who are linked to these two by close pairs, and their own. */
  group: string[];
  /** The ids of all who handed in the same files as these two, and their own. Empty if the two differ. */
  same: string[];
}

/**
 * Ten students with one solution make 45 pairs, which would crowd out all others. So of the pairs within a group, this
 * keeps just enough to link everybody, and of those between two groups, the closest. Of all who have the same
 * files it keeps one pair. `pairs` has the same work first, and then the most alike. Past the `most` that are
 * wanted, only pairs with the same files are kept.
 */
export function withoutRepeats(pairs: readonly AlikePair[], most: number): ShownPair[] {
  const groups = new Map<string, string[]>();
  const links = new Set<string>();
  const sameWork = new Map<string, string[]>();
  const kept = pairs.filter(({ ids, similarity, isSame }) => {
    const [one, other] = ids.map((id) => groups.get(id) ?? [id]);
    const link = JSON.stringify([one[0], other[0]].sort());
    if (one === other || links.has(link)) return false;
    links.add(link);
    const joined = similarity >= CLOSE ? [...one, ...other] : [];
    for (const id of joined) groups.set(id, joined);
    for (const id of isSame ? joined : []) sameWork.set(id, joined);
    return true;
  });
  const first = groupBy(kept, (pair) => (pair.isSame ? sameWork.get(pair.ids[0]) : pair));
  return [...first.values()]
    .filter(([pair], at) => pair.isSame || at < most)
    .map(([pair]) => ({
      pair,
      group: (pair.similarity >= CLOSE && groups.get(pair.ids[0])) || pair.ids,
      same: (pair.isSame && sameWork.get(pair.ids[0])) || [],
    }));
}
