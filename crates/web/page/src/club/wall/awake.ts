/* eslint-disable browsers/supported -- it is asked for only where it exists */

/** Keeps the screen on, where the browser allows it: plain HTTP does not. Returns how to stop. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const request = (): void => {
    if ('wakeLock' in navigator && !document.hidden)
      lock = navigator.wakeLock.request().catch(() => null);
  };
  request();
  // A hidden tab loses its lock.
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
