<!-- The columns that rank a player, or without a player their headings. -->
<script lang="ts">
  import type { TournamentStanding, TournamentView } from '../../api/types';
  import { t } from '../../words';
  import { scoreOf } from './texts';

  const { view, standing }: { view: TournamentView; standing?: TournamentStanding } = $props();
</script>

{#if standing}
  <td><b>{scoreOf(standing)}</b></td>
  {#if standing.keizer}<td>{standing.keizer.value}</td><td>{standing.points}</td>{/if}
  {#each standing.tie_breaks as value, index (index)}<td class="tie-break">{value}</td>{/each}
{:else}
  {#if view.keizer}<th>{t('keizer-score')}</th><th>{t('keizer-value')}</th>{/if}
  <th>{t('tournament-points')}</th>
  {#each view.tie_breaks as tieBreak (tieBreak)}
    <th><abbr title={t(`tie-break-${tieBreak}`)}>{t(`tie-break-${tieBreak}-short`)}</abbr></th>
  {/each}
{/if}

<style>
  .tie-break {
    color: var(--muted);
  }
</style>
