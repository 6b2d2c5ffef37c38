<!-- A round by board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MemberId, TournamentBoard, TournamentView } from '../../api/types';
  import { t } from '../../words';
  import { boardsOf, playersAt } from './seating';
  import Table from './Table.svelte';
  import { nameOf } from './texts';

  interface Props {
    view: TournamentView;
    round: number;
    you?: MemberId | null;
    /** Stands in for the plain result. */
    outcome?: Snippet<[TournamentBoard]>;
  }
  const { view, round, you = null, outcome }: Props = $props();
  const boards = $derived(boardsOf(view, round));
</script>

<Table label={t('tournament-round-number', { round })}>
  <thead>
    <tr>
      <th class="narrow">{t('tournament-board')}</th>
      <th class="name">{t('white')}</th>
      <th class="name">{t('black')}</th>
      <th class="narrow">{t('tournament-result')}</th>
    </tr>
  </thead>
  <tbody>
    {#each boards as seated (seated.board)}
      <tr class={{ yours: you && playersAt(seated).includes(you) }}>
        <th scope="row"><b>{seated.black ? seated.board : '–'}</b></th>
        <td class="name">{nameOf(view, seated.white)}</td>
        {#if seated.black}
          <td class="name">{nameOf(view, seated.black)}</td>
          <td>
            {#if outcome}<div>{@render outcome(seated)}</div>{:else}<b>{seated.result}</b>{/if}
          </td>
        {:else}
          <td class="name muted" colspan="2">{t('tournament-bye')}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</Table>
{#if boards.some(({ result }) => result?.endsWith('F'))}
  <p class="muted">{t('tournament-key-forfeit')}</p>
{/if}

<style>
  .narrow {
    width: 1%;
  }
  th.name {
    width: 40%;
  }
  div {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: var(--space-1);
  }
  div :global(:is(b, a)) {
    flex: 1;
    padding-inline: var(--space-2);
  }
  @media screen and (width < 26rem) {
    td.name {
      padding-inline: var(--space-0);
      font-size: var(--text-s);
    }
    div :global(a) {
      padding-inline: var(--space-1);
    }
  }
</style>
