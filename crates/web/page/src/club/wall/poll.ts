import { pause } from '../../api/client.svelte';
import { either } from '../../api/lifetime';

/** A request that hangs must not keep the wall from saying that it has lost the server. */
const PATIENCE_MS = 8000;

/** Calls `look` again and again while the tab is visible, until the returned function is called. */
export function poll(everyMs: number, look: (signal: AbortSignal) => Promise<void>): () => void {
  const lifetime = new AbortController();
  void (async () => {
    while (!lifetime.signal.aborted) {
      const next = pause(everyMs);
      if (!document.hidden) {
        const done = new AbortController();
        const timer = setTimeout(() => done.abort(), PATIENCE_MS);
        await look(either(lifetime.signal, done.signal));
        clearTimeout(timer);
        done.abort();
      }
      await next;
    }
  })();
  return () => lifetime.abort();
}
