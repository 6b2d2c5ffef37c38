<!-- The look of a tournament's tables. A cell with the class `name` holds text, and the others figures. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="region" aria-label={label} tabindex="0">
  <table>{@render children()}</table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    font-variant-ligatures: no-contextual;
  }
  table :global {
    :is(th, td) {
      padding: var(--space-2) var(--space-1);
      font-weight: 400;
      text-align: center;
      white-space: nowrap;
    }
    thead th {
      padding-block: var(--space-1);
      color: var(--muted);
      font-size: var(--text-xs);
      font-weight: 500;
    }
    tbody tr {
      border-top: 1px solid var(--line);
      break-inside: avoid;
    }
    .name {
      font-variant-numeric: normal;
      text-align: start;
      white-space: normal;
      overflow-wrap: anywhere;
    }
    .yours {
      background: var(--tint);
    }
    abbr {
      text-decoration: none;
    }
  }
  @media print {
    div {
      overflow: visible;
    }
    table :global {
      :is(th, td) {
        padding-block: var(--space-1);
      }
      thead th {
        color: var(--black);
      }
      tbody tr {
        border-color: var(--grey);
      }
    }
  }
</style>
