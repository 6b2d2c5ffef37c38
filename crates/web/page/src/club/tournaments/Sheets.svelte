<!-- A tournament on paper, and as files. -->
<script lang="ts">
  import type { ClubView } from '../../api/types';
  import Download from '../../export/Download.svelte';
  import { remembered } from '../../router.svelte';
  import Choices from '../../ui/Choices.svelte';
  import { t } from '../../words';
  import { ROOMY_ROWS } from './cross';
  import CrossTable from './CrossTable.svelte';
  import NameTable from './NameTable.svelte';
  import PairingTable from './PairingTable.svelte';
  import RoundChoice from './RoundChoice.svelte';
  import { boardsOf } from './seating';
  import Standings from './Standings.svelte';
  import { kindOf, progressOf } from './texts';
  import type { TournamentProps } from './tournament.svelte';

  const SHEETS = ['boards', 'names', 'standings', 'cross'] as const;
  type Sheet = (typeof SHEETS)[number];

  const { tournament, view, club }: TournamentProps & { club: ClubView } = $props();
  const { session, id } = $derived(tournament);
  // svelte-ignore state_referenced_locally
  const sheet = remembered<Sheet>('sheet', view.finished ? 'cross' : 'boards');
  const chosen = remembered<number>('round', 0);
  const round = $derived(Math.min(chosen.value || view.round, view.round));
  const isOfRound = $derived(sheet.value === 'boards' || sheet.value === 'names');
  const rows = $derived(
    sheet.value === 'boards' ? boardsOf(view, round).length : view.player_count,
  );

  /** Reading an answer as text drops the byte-order mark, without which Excel misreads accents. */
  async function spreadsheet(name: 'cross-table' | 'pairings'): Promise<string> {
    return `\ufeff${await session.ask(`GET tournaments/{id}/${name}.csv`, { id })}`;
  }

  function games(only: number | null): Promise<string> {
    return session.ask('GET tournaments/{id}/pdn', { id, round: only });
  }
</script>

<div class="column controls">
  <Choices
    legend={t('tournament-sheet')}
    quiet
    options={SHEETS}
    label={(option: Sheet) => t(`tournament-sheet-${option}`)}
    bind:value={sheet.value}
  />
  <div class="row">
    {#if isOfRound && round > 0}
      <RoundChoice
        last={view.round}
        bind:round={() => round, (to: number) => (chosen.value = to)}
      />
    {/if}
    <button class="primary" onclick={() => print()}>{t('print')}</button>
  </div>
  <div class="row">
    {#each ['pairings', 'cross-table'] as const as name (name)}
      <Download
        class="small"
        name="{view.name} - {t(`tournament-file-${name}`)}.csv"
        content={() => spreadsheet(name)}
      >
        {t(`tournament-file-${name}`)} (CSV)
      </Download>
    {/each}
    <Download class="small" name="{view.name}.pdn" content={() => games(null)}>
      {t('tournament-file-games')} ({t('pdn')})
    </Download>
    {#if isOfRound && view.round > 1}
      {const label = $derived(t('tournament-round-number', { round }))}
      <Download class="small" name="{view.name} - {label}.pdn" content={() => games(round)}>
        {label} ({t('pdn')})
      </Download>
    {/if}
  </div>
</div>

<article class={['card padded', { close: rows > ROOMY_ROWS }]}>
  <header>
    <h2>
      {view.name} ·
      {isOfRound && round > 0
        ? t('tournament-pairings-of', { round })
        : t(`tournament-sheet-${sheet.value}`)}
    </h2>
    <p class="muted">{club.name} · {kindOf(view)}{isOfRound ? '' : ` · ${progressOf(view)}`}</p>
  </header>
  {#if sheet.value === 'cross'}
    <CrossTable {tournament} {view} onPaper />
  {:else if sheet.value === 'standings'}
    <Standings {view} />
  {:else if round === 0}
    <p>{t('tournament-not-paired')}</p>
  {:else if sheet.value === 'boards'}
    <PairingTable {view} {round} />
  {:else}
    <NameTable {view} {round} />
  {/if}
</article>

<style>
  header {
    overflow-wrap: anywhere;
  }
  @page {
    margin: 10mm 14mm;
  }
  @media print {
    .controls {
      display: none;
    }
    article {
      display: block;
      padding: 0;
      box-shadow: none;
      color: var(--black);
    }
    header {
      margin-bottom: var(--space-1);
    }
    .close,
    article :global(.muted) {
      font-size: var(--text-xs);
    }
    article.close :global(tr :is(th, td)) {
      padding: 0 var(--space-0);
      line-height: 1.05;
    }
  }
</style>
