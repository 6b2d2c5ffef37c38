/** Times in milliseconds, in a few words. */
export function spread(times) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(0)} ms`;
  return `median ${at(0.5)}, 90% ${at(0.9)}, slowest ${at(1)}, of ${sorted.length}`;
}
