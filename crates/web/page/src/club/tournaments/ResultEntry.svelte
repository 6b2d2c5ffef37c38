<!-- A wooden board, whose result takes one tap. It keeps its height whatever is chosen. -->
<script lang="ts">
  import type { BoardResult, TournamentBoard } from '../../api/types';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../words';
  import Side from './Side.svelte';
  import { isPlayed, nameOf, resultInWords } from './texts';
  import type { TournamentProps } from './tournament.svelte';

  const PLAYED: BoardResult[] = ['2-0', '1-1', '0-2'];

  interface Props extends TournamentProps {
    seated: TournamentBoard;
    onmore: () => void;
  }
  const { tournament, view, seated, onmore }: Props = $props();
  const { board, white, black, result } = $derived(seated);
  const other = $derived(result && !isPlayed(result) ? result : null);
  const sending = $derived(tournament.isSending(view.round, board));
</script>

<li>
  {#if black}
    <span class={['badge', { done: result && !sending }]}>{board}</span>
    <div class="names">
      <span><Side colour="white" /> {nameOf(view, white)}</span>
      <span>{nameOf(view, black)} <Side colour="black" /></span>
    </div>
    <div
      class={['results', { sending }]}
      role="group"
      aria-label={t('tournament-board-number', { board })}
      aria-busy={sending}
    >
      {#each PLAYED as option (option)}
        <button
          class={{ primary: option === result }}
          aria-pressed={option === result}
          title={resultInWords(view, seated, option)}
          onclick={() => tournament.setResult(view.round, seated, option)}
        >
          {option}
        </button>
      {/each}
    </div>
    <button
      class={['more', { primary: other, sending }]}
      aria-label="{other ?? ''} {t('tournament-other-result', { board })}"
      onclick={onmore}
    >
      {#if other}{other}{:else}<Icon name="more" />{/if}
    </button>
  {:else}
    <span class="badge">–</span>
    <p class="names">{t('tournament-has-bye', { name: nameOf(view, white) })}</p>
  {/if}
</li>

<style>
  :global(.listing) > li {
    display: grid;
    grid-template-columns: 2.75rem 1fr;
    gap: var(--space-1) var(--space-2);
    padding-block: var(--space-2) var(--space-3);
  }
  li + :global(li) {
    border-top: 1px solid var(--line);
  }
  .badge {
    justify-self: center;
  }
  .names {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    font-weight: 600;
    line-height: 1.2;
  }
  .names > * {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-1);
  }
  .names > :last-child {
    justify-content: end;
    text-align: end;
  }
  .results {
    display: grid;
    grid-area: 2 / 2;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }
  button {
    min-height: 3rem;
    padding: 0;
    font-size: var(--text-l);
    white-space: nowrap;
    /* Clear of the next step, when a keyboard scrolls to it. */
    scroll-margin-bottom: 30vh;
  }
  .more {
    grid-area: 2 / 1;
    font-size: var(--text-s);
  }
  .more:not(.primary) {
    background: none;
  }
  .sending .primary,
  .sending.primary {
    border: 2px dashed var(--accent);
    background: var(--tint);
    color: var(--accent);
  }
  @media (width >= 46rem) {
    :global(.listing) > li {
      grid-template-columns: 2.75rem 1fr 17rem 2.75rem;
      gap: var(--space-4);
      padding-block: var(--space-2);
    }
    .results,
    .more {
      grid-area: auto;
    }
  }
</style>
