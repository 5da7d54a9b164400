import type { TraceRow } from "../../model/trace.js";
import { count } from "../../support/text.js";
import type { Recorded, Stretch } from "./rows.js";

const MOST_ROWS = 70;
/** How many rounds, calls or levels of calls are kept at the start and at the end. The first pair that fits is taken. */
const KEPT = [
  [MOST_ROWS, MOST_ROWS],
  [4, 2],
  [2, 2],
  [1, 2],
  [1, 1],
];

function gap(number: number, noun: string): TraceRow {
  return { kind: "gap", text: count(number, `more ${noun}`) };
}

function keeping(rows: Recorded[], first: number, last: number): TraceRow[] {
  const hiders = new Map<Stretch | undefined, Stretch["series"] | undefined>([[undefined, undefined]]);
  /** The outermost series in whose middle a stretch lies. Rows come in order, so all but the nearest are known. */
  const hiderOf = (stretch: Stretch | undefined): Stretch["series"] | undefined => {
    if (stretch && !hiders.has(stretch)) {
      const { series, number } = stretch;
      const isInMiddle = number > first && number <= series.count - last && series.count > first + last + 1;
      hiders.set(stretch, hiderOf(series.within) ?? (isInMiddle ? series : undefined));
    }
    return hiders.get(stretch);
  };
  const deepest = rows.reduce((most, { depth, within }) => (hiderOf(within) ? most : Math.max(most, depth)), 0);
  const levels = deepest - last - first - 1;
  let hiddenBy: unknown;
  return rows.flatMap(({ row, within, depth }) => {
    const series = hiderOf(within);
    const isTooDeep = levels > 1 && depth > first + 1 && depth <= deepest - last;
    const earlier = hiddenBy;
    hiddenBy = isTooDeep || series;
    if (!hiddenBy) return row;
    if (hiddenBy === earlier) return [];
    return series && !isTooDeep ? gap(series.count - first - last, series.noun) : gap(levels, "call");
  });
}

/** Leaves out the middle of long loops and of deep recursion, and no more than it has to. */
export function shortened(recorded: Recorded[]): TraceRow[] {
  let rows: TraceRow[] = [];
  for (const [first, last] of KEPT) {
    rows = keeping(recorded, first, last);
    if (rows.length <= MOST_ROWS) return rows;
  }
  const half = MOST_ROWS / 2;
  return [...rows.slice(0, half), gap(rows.length - MOST_ROWS, "line"), ...rows.slice(-half)];
}
