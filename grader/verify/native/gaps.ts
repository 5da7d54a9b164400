interface Position {
  line?: number;
  column?: number | null;
}

interface Range {
  start: Position;
  end: Position;
}

/** One file of Istanbul's JSON report, which is what @vitest/coverage-v8 writes. */
export interface FileCoverage {
  statementMap: Record<string, Range>;
  s: Record<string, number>;
  branchMap: Record<string, { type: string; loc: Range; locations: Range[] }>;
  b: Record<string, number[]>;
  fnMap: Record<string, { loc: Range }>;
  f: Record<string, number>;
}

/** A place that no test reaches. */
export interface Gap {
  line: number;
  column: number;
  /** To follow "No test". */
  what: string;
}

function isBefore(a: Position, b: Position): boolean {
  const [first, second] = [a, b].map(({ line = 0, column }) => [line, column ?? Number.POSITIVE_INFINITY]);
  return first[0] < second[0] || (first[0] === second[0] && first[1] <= second[1]);
}

/** Each gap once: what lies inside something unreached is not listed again. */
export function gapsIn({ statementMap, s, branchMap, b, fnMap, f }: FileCoverage): Gap[] {
  const functions = Object.keys(f)
    .filter((id) => f[id] === 0)
    .map((id) => ({ range: fnMap[id].loc, what: "calls this function" }));
  const statements = Object.keys(s)
    .filter((id) => s[id] === 0)
    .map((id) => ({ range: statementMap[id], what: "reaches this line" }));
  const branches = Object.entries(branchMap).flatMap(([id, { type, loc, locations }]) =>
    locations.flatMap((range, at) => {
      if (b[id][at] > 0) return [];
      if (type !== "if") return [{ range, what: "takes this branch" }];
      // Istanbul gives the whole statement for its first branch, and no place at all for an absent `else`.
      const isShownByItsLines = statements.some((missed) => contains(range, missed.range));
      return isShownByItsLines
        ? []
        : [{ range: { start: loc.start, end: loc.start }, what: `makes this condition ${at === 0}` }];
    }),
  );
  const all = [...functions, ...branches, ...statements];
  return all
    .filter(
      (gap, at) =>
        !all.some(
          (other, index) =>
            index !== at && contains(other.range, gap.range) && (index < at || !contains(gap.range, other.range)),
        ),
    )
    .map(({ range: { start }, what }) => ({ line: start.line ?? 1, column: start.column ?? 0, what }))
    .sort((first, second) => first.line - second.line || first.column - second.column);
}

function contains(outer: Range, inner: Range): boolean {
  return outer.start.line !== undefined && isBefore(outer.start, inner.start) && isBefore(inner.end, outer.end);
}
