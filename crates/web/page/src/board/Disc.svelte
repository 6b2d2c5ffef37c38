<script lang="ts">
  import { colourOf, isKing, type Piece } from './pieces';

  const { piece }: { piece: Piece } = $props();
  // A king is a stack of two, as on a real board, and wears a crown as well.
  const layers = $derived(isKing(piece) ? [55, 41] : [46]);
</script>

<svg viewBox="0 0 100 100" class={colourOf(piece)} aria-hidden="true">
  <ellipse class="shadow" cx="50" cy={isKing(piece) ? 65 : 58} rx="41" ry="34" />
  {#each layers as y (y)}
    <path class="side" d="M10 {y}v9a40 33 0 0 0 80 0v-9z" />
    <ellipse class="top" cx="50" cy={y} rx="40" ry="33" />
  {/each}
  {#if isKing(piece)}
    <path class="crown" d="M31 56 25 28l15 11 10-19 10 19 15-11-6 28q-19 5-38 0z" />
  {:else}
    <ellipse class="groove" cx="50" cy="46" rx="28" ry="22.5" />
    <ellipse class="groove" cx="50" cy="46" rx="16" ry="12.5" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke: var(--edge);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .white {
    --top: #fdf8ec;
    --side: #d9cbae;
    --edge: #5a4630;
    --groove: #d9cbae;
    --crown: #e0a010;
  }
  .black {
    --top: #38333a;
    --side: #1d1a1f;
    --edge: #0a090b;
    --groove: #5d5660;
    --crown: #ffce45;
  }
  .shadow {
    fill: #0004;
    stroke: none;
  }
  .side {
    fill: var(--side);
  }
  .top {
    fill: var(--top);
  }
  .groove {
    fill: none;
    stroke: var(--groove);
    stroke-width: 2.5;
  }
  .crown {
    fill: var(--crown);
  }
</style>
