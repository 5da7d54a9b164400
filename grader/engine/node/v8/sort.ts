/**
 * Sorting as V8 does it. With a comparator that keeps the rules, every stable sort agrees. But beginners write
 * `(a, b) => a > b` and `a < b ? -1 : 0`, and what those do depends on which questions the sort asks. V8 only ever asks
 * whether a later item goes before an earlier one.
 */

type Compare = (one: unknown, other: unknown) => number;

const { sort: engineSort } = Array.prototype;
/** V8 merges nothing in a list that is shorter than this. */
const SHORT = 64;
/** The engine's own sort takes far fewer steps, so for this many items it is tried first. */
const LONG = 1000;

/** Keeps the run at the start, turning it round if it descends, and puts each other item in its place by halving. */
function insertionSort(items: unknown[], low: number, high: number, compare: Compare): void {
  const descends = +compare(items[low + 1], items[low]) < 0;
  let sorted = low + 2;
  while (sorted < high && +compare(items[sorted], items[sorted - 1]) < 0 === descends) sorted++;
  for (let [left, right] = [low, sorted - 1]; descends && left < right; left++, right--)
    [items[left], items[right]] = [items[right], items[left]];
  for (; sorted < high; sorted++) {
    const item = items[sorted];
    let left = low;
    for (let right = sorted; left < right; ) {
      const middle = (left + right) >> 1;
      if (+compare(item, items[middle]) < 0) right = middle;
      else left = middle + 1;
    }
    for (let at = sorted; at > left; at--) items[at] = items[at - 1];
    items[left] = item;
  }
}

function mergeSort(items: unknown[], low: number, high: number, compare: Compare): void {
  if (high - low < 2) return;
  if (high - low < SHORT) {
    insertionSort(items, low, high, compare);
    return;
  }
  const middle = (low + high) >> 1;
  mergeSort(items, low, middle, compare);
  mergeSort(items, middle, high, compare);
  const earlier = items.slice(low, middle);
  for (let taken = 0, later = middle, at = low; taken < earlier.length; at++)
    items[at] = later < high && +compare(items[later], earlier[taken]) < 0 ? items[later++] : earlier[taken++];
}

/** Whether the comparator says the same of each two neighbours, whichever it is given first. */
function keepsTheRules(sorted: unknown[], compare: Compare): boolean {
  for (let at = 1; at < sorted.length; at++) {
    const [forth, back] = [+compare(sorted[at - 1], sorted[at]), +compare(sorted[at], sorted[at - 1])];
    if (!((forth < 0 && back > 0) || (forth === 0 && back === 0))) return false;
  }
  return true;
}

export function sortLikeV8<List extends unknown[]>(list: List, compare: unknown): List {
  if (typeof compare !== "function") return engineSort.call(list, compare as undefined) as List;
  const { length } = list;
  let items: unknown[] = [];
  let holes = 0;
  for (let at = 0; at < length; at++) {
    if (list[at] !== undefined) items[items.length] = list[at];
    else if (!(at in list)) holes++;
  }
  const quickly = items.length >= LONG && engineSort.call(items.slice(), compare as Compare);
  if (quickly && keepsTheRules(quickly, compare as Compare)) items = quickly;
  else mergeSort(items, 0, items.length, compare as Compare);
  for (let at = 0; at < length; at++) {
    if (at < length - holes) list[at] = items[at];
    else delete list[at];
  }
  return list;
}
