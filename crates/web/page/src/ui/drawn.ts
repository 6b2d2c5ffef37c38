/** A hidden tab draws no frames. */
const LONGEST_WAIT_MS = 100;

/** Resolves once the next frame is drawn, for work that should not hold up a click's answer. */
export function drawn(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}
