<!-- A position as a picture to download. -->
<script lang="ts">
  import type { Subject } from '../api/types';
  import { settings } from '../settings.svelte';
  import { t } from '../words';
  import { diagramAddress } from './diagram';

  interface Props {
    subject: Subject;
    flipped: boolean;
    /** The routes that can be drawn on it. */
    routes: readonly (readonly number[])[];
  }
  const { subject, flipped, routes }: Props = $props();
  const offered = $derived(routes.filter((route) => route.length > 0));
  let numbers = $state(settings.numbers);
  let withRoutes = $state(false);
  const drawing = $derived({ ...subject, flipped, numbers, routes: withRoutes ? offered : [] });
</script>

<div class="diagram">
  <img src={diagramAddress('svg', drawing)} alt={t('diagram')} />
  <div class="choices">
    <b>{t('diagram')}</b>
    <label><input type="checkbox" bind:checked={numbers} />{t('numbers')}</label>
    {#if offered.length > 0}
      <label><input type="checkbox" bind:checked={withRoutes} />{t('diagram-routes')}</label>
    {/if}
    <div class="row">
      {#each ['svg', 'png'] as const as format (format)}
        <a class="button small" href={diagramAddress(format, drawing)} download="diagram.{format}">
          {format.toUpperCase()}
        </a>
      {/each}
    </div>
  </div>
</div>

<style>
  .diagram {
    display: flex;
    gap: 0.9rem;
  }
  img {
    width: 8rem;
    height: 8rem;
    object-fit: contain;
  }
  .choices {
    display: grid;
    align-content: space-between;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  input {
    min-height: 1.5rem;
    margin: 0;
    accent-color: var(--accent);
  }
</style>
