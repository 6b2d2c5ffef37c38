<!-- Any result of any board. -->
<script lang="ts">
  import type { BoardResult, TournamentBoard } from '../../api/types';
  import Dialog from '../../ui/Dialog.svelte';
  import { t } from '../../words';
  import { boardsOf } from './seating';
  import Side from './Side.svelte';
  import { nameOf, resultInWords } from './texts';
  import type { TournamentProps } from './tournament.svelte';

  const RESULTS: BoardResult[] = ['2-0', '1-1', '0-2', '2-0F', '0-2F', '0-0'];

  interface Props extends TournamentProps {
    round: number;
    /** As it was when the dialog opened: the result is meant for these two. */
    seated: TournamentBoard;
    onclose: () => void;
  }
  const { tournament, view, round, seated, onclose }: Props = $props();
  const known = $derived(boardsOf(view, round)[seated.board - 1]?.result ?? null);
  const isGoingOn = $derived(seated.room !== null && known === null);
  /** An online game's own result would only come back. */
  const isRemovable = $derived(known !== null && round === view.round && seated.room === null);
  let asked = $state<BoardResult | null>(null);

  function enter(result: BoardResult | null): void {
    tournament.setResult(round, seated, result);
    onclose();
  }

  function choose(result: BoardResult): void {
    if (isGoingOn) asked = result;
    else enter(result);
  }
</script>

<Dialog title={t('tournament-round-board', { round, board: seated.board })} {onclose}>
  <p>
    <Side colour="white" />
    {nameOf(view, seated.white)}<br />
    <Side colour="black" />
    {nameOf(view, seated.black ?? '')}
  </p>
  {#if asked && isGoingOn}
    <p role="alert">{t('tournament-stops-game')}</p>
    <p><b>{asked}</b> {resultInWords(view, seated, asked)}</p>
    <button class="primary" onclick={() => enter(asked)}>{t('tournament-stop-game')}</button>
    <button onclick={onclose}>{t('tournament-play-on')}</button>
  {:else}
    {#if asked}<p role="alert">{t('tournament-game-has-ended')}</p>{/if}
    <div class="results">
      {#each RESULTS as result (result)}
        <button
          class={{ primary: result === known }}
          aria-pressed={result === known}
          onclick={() => choose(result)}
        >
          <b>{result}</b>
          {resultInWords(view, seated, result)}
        </button>
      {/each}
    </div>
    {#if isRemovable}<button onclick={() => enter(null)}>
        {t('tournament-remove-result')}
      </button>{/if}
    {#if round < view.round}<p class="muted">{t('tournament-correction')}</p>{/if}
  {/if}
</Dialog>

<style>
  p,
  button {
    overflow-wrap: anywhere;
  }
  .results {
    display: grid;
    gap: var(--space-2);
  }
  .results button {
    justify-content: start;
    font-weight: 400;
    text-align: start;
  }
  .results b {
    flex: none;
    width: 2.75rem;
  }
</style>
