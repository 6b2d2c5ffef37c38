<script lang="ts">
  import type { MemberId } from '../../api/types';
  import { t } from '../../words';
  import { blocksOf, columnsOnPaper, isSquare, ROOMY_ROWS, roundText, squareText } from './cross';
  import ScoreCells from './ScoreCells.svelte';
  import Table from './Table.svelte';
  import { keyToScores, nameOf } from './texts';
  import type { TournamentProps } from './tournament.svelte';

  interface Props extends TournamentProps {
    you?: MemberId | null;
    /** Paper cannot scroll, so the columns that do not fit go in further tables. */
    onPaper?: boolean;
  }
  const { tournament, view, you = null, onPaper = false }: Props = $props();
  // svelte-ignore state_referenced_locally
  const table = tournament.session.live('GET tournaments/{id}/cross-table', () => ({
    id: tournament.id,
  }));
  const rows = $derived(table.value ?? []);
  const square = $derived(isSquare(view));
  const count = $derived(square ? rows.length : (rows[0]?.rounds.length ?? 0));
  const blocks = $derived(blocksOf(count, onPaper ? columnsOnPaper(view) : Infinity));
</script>

{#if table.value}
  {#each blocks as columns, block (block)}
    {const part = $derived(blocks.length > 1 ? ` ${block + 1}/${blocks.length}` : '')}
    <div
      class={[
        'block',
        { dense: rows.length > ROOMY_ROWS || columns.length > columnsOnPaper(view) * 0.6 },
      ]}
    >
      {#if block > 0}<h3>{view.name} · {t('tournament-tab-cross')}{part}</h3>{/if}
      <Table label="{t('tournament-tab-cross')}{part}">
        <thead>
          <tr>
            <th>{t('tournament-number')}</th>
            <th class="name">{t('tournament-player')}</th>
            {#each columns as column (column)}
              <th>{square ? column + 1 : t('cross-round', { round: column + 1 })}</th>
            {/each}
            <ScoreCells {view} />
          </tr>
        </thead>
        <tbody>
          {#each rows as row, index (row.standing.member)}
            <tr class={{ yours: row.standing.member === you }}>
              <td>{index + 1}</td>
              <th scope="row" class="name">{nameOf(view, row.standing.member)}</th>
              {#each columns as column (column)}
                {#if square && column === index}
                  <td class="game own">×</td>
                {:else}
                  <td class="game">
                    {square ? squareText(row, column) : roundText(row.rounds[column])}
                  </td>
                {/if}
              {/each}
              <ScoreCells {view} standing={row.standing} />
            </tr>
          {/each}
        </tbody>
      </Table>
    </div>
  {/each}
  <p class="muted">
    {t(square ? 'cross-key-square' : 'cross-key-rounds')}
    {t('tournament-key-forfeit')}
    {keyToScores(view)}
  </p>
{:else}
  <p>{table.problem ?? t('loading')}</p>
{/if}

<style>
  .block {
    font-size: var(--text-s);
  }
  th.name {
    min-width: 7rem;
  }
  .game {
    min-width: 1.5rem;
    border-inline: 1px solid var(--line);
  }
  .own {
    background: var(--wash);
    color: var(--muted);
  }
  /* The names stay in view while the rounds scroll. */
  @media screen {
    th.name {
      position: sticky;
      left: 0;
      background: var(--card);
    }
    .yours th.name {
      background: var(--tint);
    }
  }
  @media print {
    .block {
      margin-bottom: var(--space-2);
      break-inside: avoid-page;
    }
    .dense {
      font-size: var(--text-xs);
    }
    .block:first-of-type {
      break-inside: auto;
    }
    .game {
      border-color: var(--grey);
    }
  }
</style>
