<!-- The pairings of one round, with their results. -->
<script lang="ts">
  import type { MemberId, TournamentBoard } from '../../api/types';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../words';
  import { gameAddress } from '../games/naming';
  import PairingTable from './PairingTable.svelte';
  import ResultDialog from './ResultDialog.svelte';
  import ResultEntry from './ResultEntry.svelte';
  import RoundChoice from './RoundChoice.svelte';
  import { boardsOf, isDraft } from './seating';
  import type { TournamentProps } from './tournament.svelte';

  interface Props extends TournamentProps {
    you: MemberId | null;
    organises: boolean;
    /** 0 follows the latest. */
    chosen: number;
  }
  let { tournament, view, you, organises, chosen = $bindable() }: Props = $props();
  const round = $derived(Math.min(chosen || view.round, view.round));
  const isLatest = $derived(round === view.round);
  const awaitsStart = $derived(isLatest && view.boards === 'online' && isDraft(view));
  let opened = $state.raw<{ round: number; seated: TournamentBoard } | null>(null);

  function open(seated: TournamentBoard): void {
    opened = { round, seated };
  }

  /** The page's warning about the network would push the rows from under the finger. */
  function keepSteady(): () => void {
    document.body.classList.add('steady');
    return () => document.body.classList.remove('steady');
  }
</script>

{#snippet outcome(seated: TournamentBoard)}
  {const { board, room, result } = $derived(seated)}
  {#if room}
    <a
      class="button small"
      href={gameAddress(tournament.session.key.club, room)}
      aria-label={t(result ? 'tournament-see-board' : 'tournament-watch-board', {
        board,
        result: result ?? '',
      })}
    >
      {result ?? t('tournament-watch')}
    </a>
  {:else}
    <b>{result}</b>
  {/if}
  {#if organises && !awaitsStart}
    <IconButton
      icon="edit"
      label={t('tournament-result-of', { board })}
      onclick={() => open(seated)}
    />
  {/if}
{/snippet}

{#if round === 0}
  <p>{t('tournament-not-paired')}</p>
{:else}
  <div class="row">
    <RoundChoice
      last={view.round}
      bind:round={() => round, (to: number) => (chosen = to === view.round ? 0 : to)}
    />
    {#if awaitsStart}<span class="muted">{t('tournament-may-change')}</span>{/if}
  </div>
  {#if organises && isLatest && view.boards === 'wooden'}
    <ul class="card listing" {@attach keepSteady}>
      {#each boardsOf(view) as seated (seated.board)}
        <ResultEntry {tournament} {view} {seated} onmore={() => open(seated)} />
      {/each}
    </ul>
  {:else}
    <div class="card">
      <PairingTable {view} {round} {you} {outcome} />
    </div>
  {/if}
{/if}

{#if opened}<ResultDialog {tournament} {view} {...opened} onclose={() => (opened = null)} />{/if}

<style>
  :global(.steady main > [role='alert']) {
    position: fixed;
    inset: 0 0 auto;
    z-index: 3;
  }
</style>
