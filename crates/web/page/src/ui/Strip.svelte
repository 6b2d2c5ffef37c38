<!-- The heading above a board that has no players. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    heading: string;
    aside?: string | undefined;
    /** Buttons at its end. */
    children?: Snippet;
  }
  const { heading, aside, children }: Props = $props();
</script>

<div>
  <h1>{heading}</h1>
  {#if aside}<span class="muted">{aside}</span>{/if}
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.15rem;
    min-height: 2.3em;
    padding-inline: 0.5rem;
  }
  h1 {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    font-size: 1.2em;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  span {
    margin-inline: 0.35rem;
    white-space: nowrap;
  }
</style>
