<!-- Chooses the collection that games go to. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import type { Target } from './importing.svelte';
  import { nameOf } from './overview.svelte';
  import type { CollectionSummary } from './worker/operations';

  interface Props {
    count: number;
    collections: readonly CollectionSummary[];
    onmove: (target: Target) => void;
    onclose: () => void;
  }
  const { count, collections, onmove, onclose }: Props = $props();
  let name = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onmove({ name: name.trim() });
  }
</script>

<Dialog title={t('move-title', { count })} {onclose}>
  <div class="column">
    {#each collections as collection (collection.id)}
      <button onclick={() => onmove({ id: collection.id })}>{nameOf(collection)}</button>
    {/each}
  </div>
  <form class="column" {onsubmit}>
    <label class="field">
      {t('move-new')}
      <input required pattern=".*\S.*" maxlength="100" autocomplete="off" bind:value={name} />
    </label>
    <button class="primary">{t('move-create')}</button>
  </form>
</Dialog>

<style>
  div {
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
