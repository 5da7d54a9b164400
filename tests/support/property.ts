/** Settings for fast-check: seeded and quick, unless FUZZ_RUNS multiplies the runs and FUZZ_SEED moves the seed. */
export function propertyRuns(runs) {
  return { seed: Number(process.env.FUZZ_SEED ?? 20_261_001), numRuns: runs * Number(process.env.FUZZ_RUNS ?? 1) };
}
