<!-- /game/ID: resumes a game that this browser keeps. -->
<script lang="ts">
  import { insist, messageOf } from '../api/client.svelte';
  import type { GameView } from '../api/types';
  import { watch } from '../storage.svelte';
  import Problem from '../ui/Problem.svelte';
  import { t } from '../words';
  import { BrowserMatch, requestFor } from './browser-match.svelte';
  import BrowserGame from './BrowserGame.svelte';
  import { gameKey, loadGame } from './saved';

  const { id }: { id: string } = $props();
  let match = $state.raw<BrowserMatch | null>(null);
  let problem = $state<string | null>(null);
  let opening = new AbortController();

  async function open(): Promise<void> {
    const saved = loadGame(id);
    opening.abort();
    opening = new AbortController();
    if (!saved) {
      problem = t('no-such-game');
      return;
    }
    try {
      const view = await insist<GameView>('game', requestFor(saved), opening.signal);
      if (!view) return;
      match?.close();
      match = new BrowserMatch(saved, view);
    } catch (error) {
      problem = messageOf(error);
    }
  }

  $effect(() => {
    void open();
    const unwatch = watch(gameKey(id), () => void open());
    return () => {
      unwatch();
      opening.abort();
      match?.storeClock();
      match?.close();
    };
  });
</script>

{#if match && !problem}
  {#key match}<BrowserGame {match} />{/key}
{:else}
  <Problem message={problem} />
{/if}
