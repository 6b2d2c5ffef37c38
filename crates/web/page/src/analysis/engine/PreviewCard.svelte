<!-- The whole of the line that is being played through. -->
<script lang="ts">
  import { t } from '../../words';
  import type { Preview } from './preview.svelte';

  const { preview, oninsert }: { preview: Preview; oninsert: () => void } = $props();
  const { plies, isThreat } = $derived(preview.line);
  let list: HTMLElement;

  $effect(() => {
    const shown = list.children[preview.played - 1];
    shown?.scrollIntoView({ block: 'nearest' });
    if (list.contains(document.activeElement) && shown instanceof HTMLElement) shown.focus();
  });
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && preview.close()} />

<section class="card tinted" aria-label={t('preview')}>
  <div class="plies" bind:this={list}>
    {#each plies as { text }, index (index)}
      {const isShown = $derived(index + 1 === preview.played)}
      <button
        data-steps
        aria-current={isShown}
        tabindex={isShown ? 0 : -1}
        onclick={() => preview.go(index + 1)}
      >
        {text}
      </button>
    {/each}
  </div>
  <div class="row one-line">
    {#if !isThreat}<button class="small primary" onclick={oninsert}>
        {t('preview-insert')}
      </button>{/if}
    <button class="small" onclick={() => preview.close()}>{t('preview-leave')}</button>
  </div>
</section>

<style>
  section {
    flex: none;
    gap: var(--space-1);
    padding: var(--space-1);
  }
  .plies {
    max-height: clamp(3.5em, 12dvh, 7em);
    overflow-y: auto;
    scrollbar-width: thin;
  }
  section .plies button {
    min-height: 1.75em;
    padding: 0 var(--space-1);
    border: 0;
    background: none;
    font-variant-numeric: tabular-nums;
    font-weight: 400;
  }
  section .plies button[aria-current='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
