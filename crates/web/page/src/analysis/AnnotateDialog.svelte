<!-- The comment and the mark of the move in view, and its place among the variations. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Choices from '../ui/Choices.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from '../words';
  import type { Study } from './study.svelte';
  import { prose, reworded, STRENGTHS } from './tree.svelte';

  const { study, onclose }: { study: Study; onclose: () => void } = $props();
  const node = untrack(() => study.current);
  const { branch } = node;

  function change(edit: () => unknown): void {
    edit();
    study.save();
  }

  function finish(edit: () => unknown): void {
    change(edit);
    onclose();
  }
</script>

<Dialog title={node.move ? `${node.number} ${node.text}` : t('annotate-start')} {onclose}>
  <label class="field">
    {t('comment')}
    <textarea
      rows="3"
      maxlength="5000"
      oninput={({ currentTarget }) =>
        change(() => (node.comment = reworded(node.comment, currentTarget.value)))}
      value={untrack(() => prose(node.comment))}></textarea>
  </label>
  {#if node.move}
    <Choices
      legend={t('strength')}
      options={STRENGTHS}
      label={(strength: string) => strength || t('strength-none')}
      bind:value={
        () => node.strength, (strength: string) => change(() => (node.strength = strength))
      }
    />
  {/if}
  {#if branch}
    <div class="row">
      <button onclick={() => finish(() => branch.promote())}>{t('variation-promote')}</button>
      <button onclick={() => finish(() => study.remove(branch))}>{t('variation-delete')}</button>
    </div>
  {/if}
  {#if node.parent && node !== branch}
    <Confirm
      label={t('delete-from-here')}
      sure={t('delete-from-here-confirm', { count: node.onward.length })}
      onconfirm={() => finish(() => study.remove(node))}
    />
  {/if}
  <button class="primary" onclick={onclose}>{t('done')}</button>
</Dialog>
