<!-- The pieces to put on a board. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { t } from '../words';
  import Disc from './Disc.svelte';
  import type { Piece } from './pieces';

  const TOOLS: (Piece | null)[] = ['w', 'W', 'b', 'B', null];

  /** `none` names the tool that is no piece. */
  let { tool = $bindable(), none }: { tool: Piece | null; none: string } = $props();
</script>

{#each TOOLS as piece (piece)}
  {const label = $derived(piece ? t(`piece-${piece}`) : none)}
  <button
    type="button"
    aria-label={label}
    title={label}
    aria-pressed={tool === piece}
    onclick={() => (tool = piece)}
  >
    {#if piece}<Disc {piece} />{:else}<Icon name="close" />{/if}
  </button>
{/each}

<style>
  button {
    flex: none;
    width: min(2.3rem, 10vw);
    height: min(2.3rem, 10vw);
    min-height: 0;
    padding: var(--space-0);
    background: var(--light-square);
    color: var(--mark-dark);
    forced-color-adjust: none;
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--square-movable);
    box-shadow: 0 0 0 2px var(--accent);
  }
  button:focus-visible {
    outline-offset: 2px;
  }
</style>
