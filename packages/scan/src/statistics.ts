export function ascending(a: number, b: number): number {
  return a - b;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The value that this share of the values lie below; 0 if there are none. */
export function quantile(values: readonly number[], share: number): number {
  if (values.length === 0) return 0;
  return Float64Array.from(values).sort()[Math.round(share * (values.length - 1))];
}

/** The middle value, or the upper of the middle two. It is 0 if there are none. */
export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** Costs moved so that the least is 0. */
export function fromZero(costs: readonly number[]): number[] {
  const least = Math.min(...costs);
  return costs.map((cost) => cost - least);
}

/** The index of the least value, or of the first of several. */
export function indexOfLeast(values: readonly number[]): number {
  return values.indexOf(Math.min(...values));
}

/** The index of the greatest value, or of the first of several. */
export function indexOfGreatest(values: readonly number[]): number {
  return values.indexOf(Math.max(...values));
}

/** The threshold that parts values into the two most distinct groups (Otsu's method). */
export function bestThreshold(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  const total = sum(values);
  let best = { threshold: sorted[sorted.length - 1], distinctness: 0 };
  for (let low = 1, lowSum = 0; low < sorted.length; low++) {
    lowSum += sorted[low - 1];
    const high = sorted.length - low;
    const gap = (total - lowSum) / high - lowSum / low;
    const distinctness = low * high * gap * gap;
    if (distinctness > best.distinctness) best = { threshold: lowSum / low + gap / 2, distinctness };
  }
  return best.threshold;
}
