<!-- A round by name, for the players who look for their board. -->
<script lang="ts">
  import type { TournamentView } from '../../api/types';
  import { t } from '../../words';
  import { seatsOf } from './seating';
  import Side from './Side.svelte';
  import Table from './Table.svelte';
  import { byName, nameOf } from './texts';

  const { view, round }: { view: TournamentView; round: number } = $props();
</script>

<Table label={t('tournament-round-number', { round })}>
  <thead>
    <tr>
      <th class="name">{t('tournament-player')}</th>
      <th>{t('tournament-board')}</th>
      <th class="name">{t('tournament-colour')}</th>
      <th class="name">{t('tournament-opponent')}</th>
    </tr>
  </thead>
  <tbody>
    {#each byName(view, seatsOf(view, round)) as { member, board, colour, opponent } (member)}
      <tr>
        <th scope="row" class="name"><b>{nameOf(view, member)}</b></th>
        {#if opponent}
          <td><b>{board}</b></td>
          <td class="name colour"><span aria-hidden="true"><Side {colour} /></span> {t(colour)}</td>
          <td class="name">{nameOf(view, opponent)}</td>
        {:else}
          <td>–</td>
          <td class="name" colspan="2">{t('tournament-bye')}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</Table>

<style>
  td.name.colour {
    white-space: nowrap;
  }
</style>
