<!-- An ordered list of tie-breaks. An empty place follows the last. -->
<script lang="ts">
  import type { TieBreak } from '../../api/types';
  import { t } from '../../words';

  const ALL: TieBreak[] = [
    'solkoff',
    'solkoff_without_lowest',
    'solkoff_without_ends',
    'sonneborn_berger',
    'wins',
    'mutual_result',
  ];

  let { order = $bindable() }: { order: TieBreak[] } = $props();
  const places = $derived(ALL.slice(0, order.length + 1).map((_, index) => order[index] ?? null));

  /** One that stands elsewhere changes places with the one that it replaces. */
  function put(index: number, chosen: TieBreak | null): void {
    const swapped = places.map((it, place) => {
      if (place === index) return chosen;
      return chosen !== null && it === chosen ? (places[index] ?? null) : it;
    });
    order = swapped.filter((it) => it !== null);
  }
</script>

{#each places as tieBreak, index (index)}
  <label class="field">
    {t('tournament-tie-break', { place: index + 1 })}
    <select bind:value={() => tieBreak, (chosen: TieBreak | null) => put(index, chosen)}>
      <option value={null}>{t('tournament-no-tie-break')}</option>
      {#each tieBreak ? ALL : ALL.filter((it) => !order.includes(it)) as option (option)}
        <option value={option}>{t(`tie-break-${option}`)}</option>
      {/each}
    </select>
  </label>
{/each}
