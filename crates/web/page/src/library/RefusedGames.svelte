<!-- The games of a collection that could not be read, each with its cause. -->
<script lang="ts">
  import { remembered } from '../router.svelte';
  import { t } from '../words';
  import { LiveAnswer } from './answer.svelte';
  import { library } from './client.svelte';
  import { gameAddress } from './query';

  const STRETCH = 20;

  const { collection, onremove }: { collection: string; onremove: (ids: string[]) => void } =
    $props();
  const open = remembered<boolean>('refused', false);
  let shown = $state(STRETCH);
  const refused = new LiveAnswer(() => () => library('refused', collection));
  const all = $derived(refused.value ?? []);
</script>

<details class="card" bind:open={open.value}>
  <summary>{t('library-refused', { count: all.length })}</summary>
  <p class="muted">{t('refused-about')}</p>
  <ul class="listing">
    {#each all.slice(0, shown) as { id, refusal } (id)}
      <li><a href={gameAddress({ id })}>{refusal}</a></li>
    {/each}
  </ul>
  <div class="row">
    {#if all.length > shown}
      <button class="small" onclick={() => (shown += 10 * STRETCH)}>{t('file-more')}</button>
    {/if}
    <button class="small" onclick={() => onremove(all.map(({ id }) => id))}>
      {t('refused-delete')}
    </button>
  </div>
</details>

<style>
  details {
    display: block;
    padding-inline: var(--space-4);
  }
  li {
    padding-block: var(--space-2);
    font-size: var(--text-s);
  }
</style>
