<script lang="ts">
  import type { MemberId, TournamentView } from '../../api/types';
  import { t } from '../../words';
  import ScoreCells from './ScoreCells.svelte';
  import { hasStandings } from './seating';
  import Table from './Table.svelte';
  import { keyToScores, nameOf } from './texts';

  const { view, you = null }: { view: TournamentView; you?: MemberId | null } = $props();
</script>

<Table label={t('tournament-tab-standings')}>
  <thead>
    <tr>
      <th>{t('tournament-place')}</th>
      <th class="name">{t('tournament-player')}</th>
      <ScoreCells {view} />
    </tr>
  </thead>
  <tbody>
    {#each view.standings as standing (standing.member)}
      <tr class={{ yours: standing.member === you }}>
        <td>{hasStandings(view) ? standing.place : '–'}</td>
        <th scope="row" class="name">
          {nameOf(view, standing.member)}
          {#if standing.withdrawn}<span class="muted">({t('tournament-withdrawn')})</span>{/if}
        </th>
        <ScoreCells {view} {standing} />
      </tr>
    {/each}
  </tbody>
</Table>
<p class="muted">{keyToScores(view)}</p>

<style>
  th.name {
    min-width: 7rem;
  }
</style>
