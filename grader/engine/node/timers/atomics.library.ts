type Cells = Record<number, number>;

function changing(next: (old: number, ...values: number[]) => number) {
  return (cells: Cells, at: number, ...values: number[]): number => {
    const old = cells[at];
    cells[at] = next(old, ...values);
    return old;
  };
}

/** With one thread, all of `Atomics` but `wait` is plain arithmetic. */
export const SINGLE_THREADED = {
  add: changing((old, value) => old + value),
  sub: changing((old, value) => old - value),
  and: changing((old, value) => old & value),
  or: changing((old, value) => old | value),
  xor: changing((old, value) => old ^ value),
  exchange: changing((_old, value) => value),
  compareExchange: changing((old, expected, value) => (old === expected ? value : old)),
  load: changing((old) => old),
  store: (cells: Cells, at: number, value: number): number => Object.assign(cells, { [at]: value }) && value,
  isLockFree: (): boolean => true,
  notify: (): number => 0,
};
