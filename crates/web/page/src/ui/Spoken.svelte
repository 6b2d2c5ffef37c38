<!-- A text whose moves stay on one line, and are spoken as routes: "32 to 28", not "32 minus 28". -->
<script lang="ts">
  import { t } from '../words';

  const { text }: { text: string } = $props();
  /** Words and moves, in turn. */
  const parts = $derived(text.split(/(\d+(?:[-x]\d+)+)/));
</script>

<!-- prettier-ignore -->
{#snippet move(written: string)}{#each written.split(/([-x])/) as part, index (index)}{#if index % 2 === 0}{part}{:else}<span data-spoken=" {t(part === 'x' ? 'spoken-jump' : 'spoken-step')} "><span aria-hidden="true">{part}</span></span>{#if part === 'x'}<wbr />{/if}{/if}{/each}{/snippet}

<!-- prettier-ignore -->
{#each parts as part, index (index)}{#if index % 2 === 0}{part}{:else}<span class={{ step: part.includes('-') }}>{@render move(part)}</span>{/if}{/each}

<style>
  .step {
    white-space: nowrap;
  }
  [data-spoken] {
    position: relative;
  }
  [data-spoken]::after {
    content: attr(data-spoken);
    position: absolute;
    left: 0;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: pre;
  }
</style>
