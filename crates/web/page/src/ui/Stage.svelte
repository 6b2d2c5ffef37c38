<!-- A board with a panel: one above the other on a phone, side by side when the screen is wide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Rules } from '../api/types';
  import Header from './Header.svelte';

  interface Props {
    title: string;
    rules: Rules;
    onflip: () => void;
    board: Snippet;
    /** On a phone, the board gives up some of its size to the panel. */
    roomy?: boolean;
    /** The strips above and below the board. */
    top?: Snippet;
    bottom?: Snippet;
    children: Snippet;
  }
  const { title, rules, onflip, board, roomy = false, top, bottom, children }: Props = $props();
</script>

<svelte:head><title>{title}</title></svelte:head>

<div class={['stage', { roomy }]}>
  <Header {rules} {onflip} />
  <main>
    <div class="top">{@render top?.()}</div>
    <div class="frame">{@render board()}</div>
    <div class="bottom">{@render bottom?.()}</div>
    <div class="panel">{@render children()}</div>
  </main>
</div>

<style>
  .stage {
    --rest: 17.5rem;
    --board: min(100vw, max(100dvh - var(--rest), 16rem));
    --page-width: max(var(--board), 26rem);
    --explorer-grid: minmax(0, 1fr) / minmax(0, 7fr) minmax(0, 5fr);
    display: flex;
    flex-direction: column;
    height: 100dvh;
    min-height: 30rem;
    font-size: 0.875rem;
    line-height: 1.28;
  }
  .roomy {
    --rest: 21.5rem;
  }
  main {
    display: grid;
    flex: 1;
    grid-template: 'top' auto 'board' auto 'bottom' auto 'panel' minmax(0, 1fr) / minmax(0, 1fr);
    width: min(100%, var(--page-width));
    min-height: 0;
    margin-inline: auto;
  }
  .top {
    grid-area: top;
  }
  .bottom {
    grid-area: bottom;
  }
  .frame {
    grid-area: board;
    justify-self: center;
    width: var(--board);
  }
  .panel {
    display: flex;
    grid-area: panel;
    flex-direction: column;
    gap: 0.2rem;
    min-height: 0;
    padding: 0.2rem 0.3rem 0.15rem;
  }
  @media (aspect-ratio > 1.15) {
    .stage {
      --side: clamp(21.5rem, 28vw, 23rem);
      --gap: 1.25rem;
      --board: min(100dvh - var(--header) - 1rem, 100vw - var(--side) - 2.4 * var(--gap));
      --page-width: calc(var(--board) + var(--side) + var(--gap));
      min-height: 18rem;
      font-size: clamp(0.875rem, 2.3dvh, 1rem);
    }
    main {
      flex: none;
      grid-template: 'board top' auto 'board panel' minmax(0, 1fr) 'board bottom' auto / auto var(
          --side
        );
      column-gap: var(--gap);
      height: var(--board);
      margin-top: 0.25rem;
    }
    .panel {
      gap: 0.5rem;
      padding: 0;
    }
  }
  @media (aspect-ratio > 1.15) and (height > 30rem) {
    .stage {
      --explorer-grid: minmax(0, 1fr) min(11rem, 45%) / minmax(0, 1fr);
    }
  }
  /* A phone on its side. */
  @media (aspect-ratio > 1.15) and (height <= 30rem) {
    .stage {
      --side: clamp(21.5rem, 100vw - 100dvh + 2.5rem, 28rem);
      --gap: 0.4rem;
    }
    main {
      height: calc(100dvh - var(--header) - 0.5rem);
    }
    .panel {
      gap: 0.2rem;
    }
  }
</style>
