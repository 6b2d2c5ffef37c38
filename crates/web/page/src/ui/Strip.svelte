<!-- The heading above a board that has no players. -->
<script lang="ts">
  const { heading, aside }: { heading: string; aside?: string | undefined } = $props();
</script>

<div>
  <h1>{heading}</h1>
  {#if aside}<span class="muted">{aside}</span>{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 2.3em;
    padding: 0 0.5rem 0.2em;
  }
  h1 {
    font-size: 1.2em;
  }
  span {
    white-space: nowrap;
  }
</style>
