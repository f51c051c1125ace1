/** Round whole numbers, evenly spaced, that take in both ends in about this many steps. */
export function ticks(low: number, high: number, steps: number): number[] {
  if (!(high > low)) return Number.isFinite(low) ? [low - 1, low, low + 1] : [0, 1];
  const rough = Math.max(1, (high - low) / steps);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((size) => size * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, i) => (first + i) * step);
}
