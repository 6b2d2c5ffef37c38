<!-- /analysis/ID: a game that this browser keeps for analysis. -->
<script lang="ts">
  import { route } from '../router.svelte';
  import { watch } from '../storage.svelte';
  import Problem from '../ui/Problem.svelte';
  import { t } from '../words';
  import { keptKey, loadKept } from './kept';
  import StudyScreen from './StudyScreen.svelte';

  const [, id = ''] = route.parts;
  let kept = $state.raw(loadKept(id));
  let stale = false;

  // Another tab's work is taken over on coming back to this one, before it can be overwritten.
  $effect(() => watch(keptKey(id), () => (stale = true)));
  function onfocus(): void {
    if (stale) [kept, stale] = [loadKept(id), false];
  }
</script>

<svelte:window {onfocus} />

{#if kept}
  {#key kept}<StudyScreen {kept} />{/key}
{:else}
  <Problem message={t('no-such-analysis')} />
{/if}
