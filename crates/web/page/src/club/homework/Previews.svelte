<!-- The items of a piece of homework, in order. -->
<script lang="ts">
  import type { SetItem } from '../../api/types';
  import { keyOf } from '../../learn/sets/items';
  import Preview from '../../learn/sets/Preview.svelte';

  const { items }: { items: readonly SetItem[] } = $props();
</script>

<ol>
  {#each items as item, index (keyOf(item))}
    <li><Preview {item} number={index + 1} /></li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9rem, 45%), 1fr));
    gap: var(--space-3);
    margin: 0;
    padding: 0;
    list-style: none;
    isolation: isolate;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
  }
</style>
