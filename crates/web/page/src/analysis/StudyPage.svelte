<!-- /analysis/ID: a game that this browser keeps for analysis, or else the one in the address. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { askWithRetry, messageOf } from '../api/client.svelte';
  import { lifetime } from '../api/lifetime';
  import type { EditedGame } from '../api/types';
  import { route } from '../router.svelte';
  import { watch } from '../storage/store';
  import Problem from '../ui/Problem.svelte';
  import { t } from '../words';
  import { type KeptGame, loadKept } from './kept';
  import { holdsGame, type Opening, openLink } from './link/addresses';
  import type { Study } from './study.svelte';
  import StudyScreen from './StudyScreen.svelte';

  interface Props extends Required<Pick<Opening, 'unstoredId'>> {
    /** Finds a game that has no record of its own. */
    unstored: (id: string) => Promise<KeptGame | null>;
    Tree: Component<{ study: Study }>;
  }
  const { unstored, unstoredId, Tree }: Props = $props();
  const [, id = ''] = route.parts;
  const signal = lifetime();
  let shown = $state.raw<{ kept: KeptGame; opened: EditedGame } | null>(null);
  let problem = $state<string | null>(null);
  let stale = false;

  async function load(): Promise<void> {
    stale = false;
    const kept = (await loadKept(id)) ?? (await unstored(id));
    if (!kept && !shown && holdsGame(location.href))
      await openLink(location.href, { replace: true, unstoredId }).catch((error: unknown) => {
        problem = messageOf(error);
      });
    // One that was removed in another tab stays in view, and is stored again if it is changed.
    else if (!kept) problem = t('no-such-analysis');
    else {
      const request = { game: { ...kept.game, sheet: kept.sheet } };
      const opened = await askWithRetry('pdn/edit', request, signal).catch((error: unknown) => {
        problem = messageOf(error);
      });
      if (opened) shown = { kept, opened };
    }
  }
  const report = (error: unknown): unknown => (problem = messageOf(error));
  load().catch(report);

  $effect(() => watch('analysis', id, () => (stale = true)));
  $effect(() => watch('reviews', id, () => (stale ||= !document.hasFocus())));

  /** Another tab's work is shown on coming back to this one, unless something is half written. */
  function onfocus(): void {
    if (stale && !document.querySelector('dialog[open]')) load().catch(report);
  }
</script>

<svelte:window {onfocus} />

{#if shown}
  {#key shown}<StudyScreen {...shown} {Tree} />{/key}
{:else}
  <Problem message={problem} />
{/if}
