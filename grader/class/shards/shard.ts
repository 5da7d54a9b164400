/** One of `count` shares of a class. `index` counts from 1. */
export interface Shard {
  index: number;
  count: number;
}

export const MOST_SHARDS = 1000;

/** Reads "2/4". */
export function parseShard(text: string): Shard | undefined {
  const [index, count] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).slice(1).map(Number);
  return index >= 1 && index <= count && count <= MOST_SHARDS ? { index, count } : undefined;
}

/** The class is dealt out like cards, so the shards differ in size by one at most. No shard is the whole class. */
export function isInShard(position: number, shard: Shard | undefined): boolean {
  return !shard || position % shard.count === shard.index - 1;
}

/** Where in the whole class the `at`th student of a shard stands. */
export function positionInClass(at: number, { index, count }: Shard): number {
  return at * count + index - 1;
}
