<!-- The comments, signs and drawings of the move in view, and its place among the variations. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../words';
  import type { Study } from '../study.svelte';
  import { type Node, prose, reworded } from '../tree.svelte';
  import {
    assessmentOf,
    ASSESSMENTS,
    setAssessment,
    setStrength,
    signOf,
    strengthOf,
    STRENGTHS,
  } from './glyphs';
  import { type Brush, BRUSHES, withShapes } from './shapes';

  interface Props {
    study: Study;
    brush: Brush | null;
    onclose: () => void;
  }
  let { study, brush = $bindable(), onclose }: Props = $props();
  const { current, correction } = $derived(study);
  const { branch } = $derived(current);
  let field: HTMLTextAreaElement;
  let text = $state('');
  /** The move whose comment before it is being written. Any other opens at the one after it. */
  let introduced = $state.raw<Node | null>(null);
  const part = $derived(introduced === current ? 'before' : 'comment');

  // The field keeps the spaces at its ends, which a comment does not.
  $effect(() => {
    const written = prose(current[part]);
    if (untrack(() => text.trim()) !== written) text = written;
  });

  export function focus(): void {
    field.focus();
  }

  const change = (make: () => unknown): void => study.document.change(make);

  function write(typed: string): void {
    text = typed;
    const topic = `${current.place.join()} ${part}`;
    study.document.change(() => (current[part] = reworded(current[part], typed)), topic);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') field.blur();
    if (event.key !== 'PageUp' && event.key !== 'PageDown') return;
    event.preventDefault();
    study.go(event.key === 'PageUp' ? current.parent : current.children[0]);
  }

  function switchPart(): void {
    introduced = part === 'before' ? null : current;
    focus();
  }
</script>

<section aria-label={t('annotate')}>
  <div class="row one">
    <textarea
      rows="2"
      maxlength="5000"
      aria-label={t(part === 'before' ? 'comment-before' : 'comment')}
      placeholder={current.move
        ? t('comment-on', { part, move: `${current.label} ${current.text}` })
        : t('annotate-start')}
      bind:this={field}
      bind:value={() => text, write}
      {onkeydown}></textarea>
    <button class="small" onclick={onclose}>{t('done')}</button>
  </div>
  <div class="row one signs">
    {#if brush}
      {#each BRUSHES as one (one)}
        <button
          class="small swatch brush-{one}"
          aria-label={t(`brush-${one}`)}
          title={t(`brush-${one}`)}
          aria-pressed={one === brush}
          onclick={() => (brush = one)}
        ></button>
      {/each}
      <button
        class="small"
        onclick={() => change(() => (current.comment = withShapes(current.comment, [])))}
      >
        {t('shapes-clear')}
      </button>
    {:else}
      {#each STRENGTHS as strength (strength)}
        {const isSet = $derived(strengthOf(current) === strength)}
        <button
          class="small"
          aria-label={t(`strength-${STRENGTHS.indexOf(strength)}`)}
          title={t(`strength-${STRENGTHS.indexOf(strength)}`)}
          aria-pressed={isSet}
          disabled={!current.move}
          onclick={() => change(() => setStrength(current, isSet ? '' : strength))}
        >
          {strength}
        </button>
      {/each}
      <select
        class="small"
        aria-label={t('assessment')}
        title={t('assessment')}
        disabled={!current.move}
        bind:value={
          () => assessmentOf(current), (nag: number) => change(() => setAssessment(current, nag))
        }
      >
        <option value={0}>…</option>
        {#each ASSESSMENTS as nag (nag)}
          <option value={nag}>{signOf(nag)}&emsp;&emsp;{t(`assessment-${nag}`)}</option>
        {/each}
      </select>
    {/if}
    <button
      class="small"
      aria-pressed={brush !== null}
      onclick={() => (brush = brush ? null : 'G')}
    >
      {t('shapes-draw')}
    </button>
  </div>
  {#if brush}
    <p class="muted">{t('shapes-how')}</p>
  {:else if current.parent}
    <div class="row links">
      <button class="quiet" onclick={switchPart}>
        {t(part === 'before' ? 'comment-go-after' : 'comment-go-before')}
      </button>
      {#if branch}
        <button class="quiet" onclick={() => study.promote(branch)}>
          {t('variation-promote')}
        </button>
        <button class="quiet" onclick={() => study.remove(branch)}>{t('variation-delete')}</button>
      {/if}
      {#if correction}
        <button class="quiet" onclick={() => study.adopt(correction)}>
          {t('variation-adopt')}
        </button>
      {/if}
      {#if current !== branch}
        <button class="quiet" onclick={() => study.remove(current)}>{t('delete-from-here')}</button>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  .one {
    flex-wrap: nowrap;
    gap: var(--space-1);
  }
  textarea {
    flex: 1;
    min-height: 2.25rem;
    padding-block: var(--space-1);
    resize: none;
  }
  .signs {
    gap: var(--space-0);
  }
  .signs > * {
    flex: 1 1 auto;
    min-width: 1.5rem;
    padding-inline: var(--space-1);
  }
  .signs select {
    flex: none;
    width: 3.25rem;
  }
  .swatch::before {
    content: '';
    width: 1.25rem;
    height: 1.25rem;
    border: 2px solid var(--white);
    border-radius: var(--round);
    background: var(--brush);
    forced-color-adjust: none;
  }
  .links {
    gap: 0 var(--space-3);
    padding-inline: var(--space-1);
    text-align: left;
  }
  p {
    padding-inline: var(--space-1);
  }
  @media (height < 44rem) {
    textarea {
      height: 2.25rem;
    }
  }
</style>
