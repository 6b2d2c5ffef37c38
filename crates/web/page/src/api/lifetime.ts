import { onDestroy } from 'svelte';

/** A signal that calls off a component's requests when it leaves the page. */
export function lifetime(): AbortSignal {
  const controller = new AbortController();
  onDestroy(() => {
    controller.abort();
  });
  return controller.signal;
}
