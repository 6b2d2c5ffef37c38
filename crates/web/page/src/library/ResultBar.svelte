<!-- White's wins, the draws and Black's wins, each as wide as its share. -->
<script lang="ts">
  import { t } from '../words';

  /** A narrower part has no room for its number. */
  const LEAST_LABELLED = 0.18;

  interface Props {
    white: number;
    draws: number;
    black: number;
    /** Names each part in place of its share. */
    isKey?: boolean;
  }
  const { white, draws, black, isKey = false }: Props = $props();
  const parts = $derived([
    { style: 'white', result: '2-0', count: white },
    { style: 'draws', result: '1-1', count: draws },
    { style: 'black', result: '0-2', count: black },
  ]);
</script>

<span class="bar">
  {#each parts as { style, result, count } (style)}
    {const share = $derived(count / (white + draws + black))}
    <span class={style} style:flex-grow={count}>
      {#if isKey}{result}{:else if share >= LEAST_LABELLED}{t('tree-share', {
          share: Math.round(100 * share),
        })}{/if}
    </span>
  {/each}
</span>

<style>
  .bar {
    display: flex;
    flex: 1;
    height: 1.125rem;
    overflow: hidden;
    border: 1px solid var(--muted);
    border-radius: var(--radius-s);
    font-size: var(--text-xs);
    white-space: nowrap;
    forced-color-adjust: none;
  }
  .bar span {
    display: grid;
    place-content: center;
    width: 0;
  }
  .white {
    background: var(--white-piece);
    color: var(--black);
  }
  .draws {
    background: var(--white-piece-side);
    color: var(--black);
  }
  .black {
    background: var(--black-piece);
    color: var(--white);
  }
</style>
