<!-- One of the trainer's own sets, of those in this browser. -->
<script lang="ts">
  import type { TrainerSet } from '../../api/types';
  import { titleOf } from '../../learn/sets/items';
  import { keptSets } from '../../learn/sets/kept.svelte';
  import { link } from '../../settings.svelte';
  import { t } from '../../words';

  const { onchange }: { onchange: (set: TrainerSet) => void } = $props();
  const sets = $derived(keptSets().filter(({ items }) => items.length > 0));
  let id = $state('');
  const chosen = $derived(sets.find((set) => set.id === id) ?? sets[0]);

  $effect(() => {
    if (chosen) onchange(chosen);
  });
</script>

{#if chosen}
  <select
    aria-label={t('sets-which')}
    bind:value={() => chosen.id, (other: string) => (id = other)}
  >
    {#each sets as set (set.id)}<option value={set.id}>{titleOf(set)}</option>{/each}
  </select>
{:else}
  <p class="muted">{t('homework-no-sets')}</p>
  <a class="button" href={link('/learn/sets')}>{t('sets-new')}</a>
{/if}
