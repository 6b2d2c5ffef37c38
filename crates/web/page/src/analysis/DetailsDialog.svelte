<!-- The head of a score sheet: who played, where, when, and with what result. -->
<script lang="ts">
  import Choices from '../ui/Choices.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import type { GameDocument } from './document.svelte';
  import { tagOf } from './kept';
  import { SAME_RESULT } from './notes/typed';

  const NAMES = ['White', 'Black', 'Event', 'Site', 'Date', 'Round'];
  const RESULTS = ['2-0', '1-1', '0-2', '*'];

  const { document, onclose }: { document: GameDocument; onclose: () => void } = $props();
  const result = $derived(tagOf(document.tags, 'Result') || '*');

  function set(name: string, value: string): void {
    const others = document.tags.filter(([other]) => other !== name);
    document.change(
      () => (document.tags = value.trim() === '' ? others : [...others, [name, value]]),
    );
  }
</script>

<Dialog title={t('details')} {onclose}>
  <div class="fields">
    {#each NAMES as name (name)}
      <label class="field">
        {t(`tag-${name}`)}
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
    bind:value={() => SAME_RESULT[result] ?? result, (value: string) => set('Result', value)}
  />
  <button class="primary" onclick={onclose}>{t('done')}</button>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  input {
    width: 100%;
  }
</style>
