<!-- A text whose moves are never cut inside a number, and are spoken as routes: "32 to 28", not "32 minus 28". -->
<script lang="ts">
  import { t } from '../words';

  const { text }: { text: string } = $props();
  /** Words, and between them each short move, or the first half of each jump of a route. */
  const parts = $derived(text.split(/(\d+(?:-\d+)+|(?<![x\d])\d+x\d+(?![x\d])|\d+x(?=\d))/));
  const hasMoves = $derived(parts.length > 1);
  const spoken = $derived(
    text.replace(
      /(?<=\d)[-x](?=\d)/g,
      (sign) => ` ${t(sign === 'x' ? 'spoken-jump' : 'spoken-step')} `,
    ),
  );
</script>

<!-- prettier-ignore -->
{#if hasMoves}<span aria-hidden="true">{#each parts as part, index (index)}{#if index % 2 === 0}{part}{:else if part.endsWith('x')}{part}<wbr />{:else}<span class="step">{part}</span>{/if}{/each}</span>{/if}
<!-- In one piece: Orca announces each part of a live region again by itself. -->
<span class={{ unseen: hasMoves }}>{spoken}</span>

<style>
  .step {
    white-space: nowrap;
  }
  .unseen {
    user-select: none;
  }
</style>
