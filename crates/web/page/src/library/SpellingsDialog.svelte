<!-- Gives the games of one player one spelling of the name. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { messageOf } from '../api/client.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import { LiveAnswer } from './answer.svelte';
  import { library } from './client.svelte';
  import { respell } from './edits';

  const SHOWN = 300;

  const { collection, onclose }: { collection: string; onclose: () => void } = $props();
  /** With the number of games of each. */
  const chosen = new SvelteMap<string, number>();
  let typed = $state('');
  let kept = $derived([...chosen].sort(([, a], [, b]) => b - a)[0]?.[0] ?? '');
  let outcome = $state({ text: '', isBad: false });
  let isBusy = $state(false);

  const found = new LiveAnswer(() => {
    const words = typed;
    return () => library('players', collection, words, SHOWN);
  });

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    const name = kept.trim();
    try {
      let count = 0;
      for (const other of chosen.keys())
        if (other !== name) count += await respell(collection, other, name);
      outcome = { text: t('spellings-done', { count, name }), isBad: false };
      chosen.clear();
    } catch (error) {
      outcome = { text: messageOf(error), isBad: true };
    }
    isBusy = false;
  }
</script>

<Dialog title={t('spellings')} {onclose}>
  <p class="muted">{t('spellings-about')}</p>
  <input
    type="search"
    aria-label={t('search-player')}
    placeholder={t('search-player')}
    bind:value={typed}
  />
  <ul class="listing">
    {#each [...(found.value ?? [])].sort(([a], [b]) => a.localeCompare(b)) as [name, count] (name)}
      <li>
        <Checkbox
          label={name}
          bind:checked={
            () => chosen.has(name),
            (isChosen: boolean) => (isChosen ? chosen.set(name, count) : chosen.delete(name))
          }
        />
        <span class="muted">{t('library-games', { count })}</span>
      </li>
    {/each}
  </ul>
  {#if found.value?.length === SHOWN}<p class="muted">{t('spellings-more')}</p>{/if}
  <p aria-live="polite" class={{ error: outcome.isBad }}>{outcome.text}</p>
  {#if chosen.size > 0}
    <form class="column" {onsubmit}>
      <label class="field">
        {t('spellings-kept', { names: [...chosen.keys()].join(' / ') })}
        <input required pattern=".*\S.*" maxlength="200" autocomplete="off" bind:value={kept} />
      </label>
      <button class="primary" aria-busy={isBusy}>{t('spellings-merge')}</button>
    </form>
  {/if}
</Dialog>

<style>
  ul {
    flex: none;
    height: min(14rem, 30dvh);
    overflow-y: auto;
  }
  li {
    justify-content: space-between;
    gap: var(--space-2);
  }
  li span,
  input {
    flex: none;
  }
  label {
    overflow-wrap: anywhere;
  }
</style>
