/** Quarters add up exactly in binary and read well. Hundredths are for parts with many checks and few points. */
const QUARTER = 25;

/** Divides points by weight so that nothing is left over: those who were rounded down most get the remainder. */
export function apportion(points: number, weights: readonly number[]): number[] {
  const hundredths = Math.round(points * 100);
  const whole = weights.reduce((sum, weight) => sum + weight, 0);
  const fitsQuarters = hundredths % QUARTER === 0 && (hundredths * Math.min(...weights)) / whole >= QUARTER;
  const unit = fitsQuarters ? QUARTER : 1;
  const exact = weights.map((weight) => ((hundredths / unit) * weight) / whole);
  const units = exact.map((share) => Math.floor(share + 1e-9));
  const remainder = hundredths / unit - units.reduce((sum, share) => sum + share, 0);
  const byLoss = [...exact.keys()].sort((a, b) => exact[b] - units[b] - (exact[a] - units[a]) || a - b);
  for (const at of byLoss.slice(0, remainder)) units[at]++;
  return units.map((share) => (share * unit) / 100);
}
