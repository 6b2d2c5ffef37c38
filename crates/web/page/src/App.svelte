<script lang="ts">
  import { ask, pause } from './api/client.svelte';
  import { host } from './api/host.svelte';
  import { hasServer } from './api/place';
  import { prepareForOffline } from './offline/install';
  import { route } from './router.svelte';
  import Screen from './Screen.svelte';
  import { settings } from './settings.svelte';
  import { readLocal, writeLocal } from './storage/local';
  import { drawn } from './ui/drawn';

  /** With an earlier answer to go by, a slow or absent server holds the page up this long. */
  const HOST_WAIT_MS = 300;
  /** Work in the background is no part of a first load. */
  const BACKGROUND_WAIT_MS = 10_000;

  let ready = $state(false);

  async function askHost(): Promise<void> {
    const answer = await ask('host', {}).catch(() => null);
    if (answer) writeLocal('host', Object.assign(host, answer));
  }

  async function start(): Promise<void> {
    if (hasServer) {
      const remembered = readLocal('host');
      Object.assign(host, remembered);
      await (remembered ? Promise.race([askHost(), pause(HOST_WAIT_MS)]) : askHost());
    }
    ready = true;
    await drawn();
    await prepareForOffline();
  }
  void start();
  // The pages that need it load it too, so a failure here only puts it off.
  setTimeout(() => void import('./background').catch(() => null), BACKGROUND_WAIT_MS);

  $effect(() => {
    document.documentElement.dataset.theme = settings.theme;
  });
</script>

<svelte:window
  onpopstate={() => route.traverse()}
  onclick={(event: MouseEvent) => route.intercept(event)}
/>

{#if ready}
  {#key route.visit}<Screen />{/key}
{/if}
