<!-- The head of a score sheet: who played, where, when, and with what result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Choices from '../ui/Choices.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import type { GameDocument } from './document.svelte';
  import { tagOf } from './kept';

  const NAMES = ['White', 'Black', 'Event', 'Site', 'Date', 'Round'];
  const RESULTS = ['2-0', '1-1', '0-2', '*'];
  /** These say how the moves are read, or have a control of their own. */
  const FIXED = /^(FEN|SetUp|GameType|Rules|Variant|Result|ResultFormat)$/i;

  const { document, onclose }: { document: GameDocument; onclose: () => void } = $props();
  const result = $derived(tagOf(document.tags, 'Result') || '*');
  /** With the game's other tags as they were at first, so that an emptied field stays. */
  const names = untrack(() => [
    ...new Set([...NAMES, ...document.tags.map(([name]) => name)]),
  ]).filter((name) => !FIXED.test(name));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onclose();
  }

  function set(name: string, value: string): void {
    const others = document.tags.filter(([other]) => other !== name);
    document.change(
      () => (document.tags = value.trim() === '' ? others : [...others, [name, value]]),
    );
  }
</script>

<Dialog title={t('details')} {onclose}>
  <form class="column" {onsubmit}>
    <div class="fields">
      {#each names as name (name)}
        <label class="field">
          {NAMES.includes(name) ? t(`tag-${name}`) : name}
          <input
            maxlength="200"
            autocomplete="off"
            placeholder={name === 'Date' ? '2026.01.31' : ''}
            value={tagOf(document.tags, name)}
            onchange={({ currentTarget }) => set(name, currentTarget.value)}
          />
        </label>
      {/each}
    </div>
    <Choices
      legend={t('tag-Result')}
      options={RESULTS}
      label={(option: string) => (option === '*' ? t('result-open') : option)}
      bind:value={() => result, (value: string) => set('Result', value)}
    />
    <button class="primary">{t('done')}</button>
  </form>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  label {
    overflow-wrap: anywhere;
  }
  input {
    width: 100%;
  }
</style>
