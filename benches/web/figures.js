/** @param {number[]} values */
export function percentile(values, percent) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1];
}

/** A row for `console.table`. */
export function spread(values) {
  const at = (percent) => Number(percentile(values, percent).toFixed(1));
  return { count: values.length, least: at(0.001), median: at(50), p95: at(95), most: at(100) };
}
