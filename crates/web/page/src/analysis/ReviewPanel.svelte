<!-- A game's review: its graph, and each fault in words. -->
<script lang="ts">
  import type { Colour, Verdict } from '../api/types';
  import { COLOURS, turnOf } from '../board/pieces';
  import { link } from '../settings.svelte';
  import type { KeptReview } from '../storage/records';
  import Spoken from '../ui/Spoken.svelte';
  import { t } from '../words';
  import Graph from './Graph.svelte';
  import type { Reviewer } from './reviewer.svelte';
  import { MARKS } from './scores';
  import type { Node } from './tree.svelte';

  const FAULTY: Verdict[] = ['blunder', 'mistake', 'inaccuracy'];

  const { reviewer, onretry }: { reviewer: Reviewer; onretry: (node: Node) => void } = $props();
  const { study, moves, unjudged, running } = $derived(reviewer);
  const faults = $derived(
    moves.flatMap((node) => {
      const review = reviewer.of(node);
      return review?.fault ? { node, review } : [];
    }),
  );
  let list: HTMLElement;

  function summary(colour: Colour): string {
    const own = faults.filter(({ node }) => turnOf(node.fen) !== colour);
    const counts = FAULTY.flatMap((verdict) => {
      const count = own.filter(({ review }) => review.verdict === verdict).length;
      return count > 0 ? t(`review-count-${verdict}`, { count }) : [];
    });
    return t('review-side', {
      side: t(colour),
      faults: counts.join(', ') || t('review-faultless'),
    });
  }

  function showPunishment(node: Node, { played }: KeptReview): void {
    study.addVariation(node, played.plies.slice(1));
  }

  /** A shot's own theme has a closer lesson than its kind of fault. */
  function lessonOn({ themes, fault }: KeptReview): string {
    return link('/learn/lessons', { rules: study.rules, about: themes?.[0] ?? fault ?? '' });
  }

  $effect(() => {
    const isFault = faults.some(({ node }) => node === study.current);
    const shown = isFault && list.querySelector<HTMLElement>('.open');
    if (shown) list.scrollTo({ top: shown.offsetTop });
  });
</script>

<section class="card" aria-label={t('review')}>
  <Graph {reviewer} />
  <div class="list" bind:this={list}>
    {#if running}
      {const done = $derived(moves.length - unjudged.length)}
      <label>
        {t('review-progress', { done, total: moves.length })}
        <progress value={done} max={moves.length}></progress>
      </label>
    {:else if reviewer.failure}
      <p class="error">{reviewer.failure}</p>
    {:else if unjudged.length > 0}
      <button class="small" onclick={() => reviewer.run()}>{t('review-new-moves')}</button>
    {/if}
    <div aria-live="polite">
      {#if !running && unjudged.length === 0}
        {#each COLOURS as colour (colour)}<p class="muted">{summary(colour)}</p>{/each}
      {/if}
    </div>
    <ol>
      {#each faults as { node, review } (node)}
        {const open = $derived(node === study.current)}
        <li class={{ open }}>
          <button class="fault" aria-expanded={open} onclick={() => study.go(node)}>
            <b>{node.label} {node.text}{MARKS[review.verdict]}</b>
            <b class="verdict-{review.verdict}">{t(`verdict-${review.verdict}`)}</b>
            <span class="muted">{t(`fault-${review.fault ?? 'position'}`)}</span>
          </button>
          {#if open}
            <p>
              <Spoken text={review.message} />
              {#if review.fault !== 'position'}<a href={lessonOn(review)}>
                  {t('review-lesson')}
                </a>{/if}
            </p>
            <div class="row one-line">
              <button class="small primary" onclick={() => onretry(node)}>{t('try-again')}</button>
              {#if review.played.plies.length > 1}
                <button class="small" onclick={() => showPunishment(node, review)}>
                  {t('review-follows')}
                </button>
              {/if}
              <button
                class="small"
                onclick={() => study.addVariation(node.parent ?? node, review.best.plies)}
              >
                {t('review-best')}
              </button>
            </div>
          {/if}
        </li>
      {/each}
    </ol>
  </div>
</section>

<style>
  section {
    flex: 2.5 1 0;
    gap: var(--space-1);
    min-height: 5.5rem;
    padding: var(--space-2) var(--space-2) 0;
  }
  .list {
    position: relative;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    white-space: nowrap;
  }
  progress {
    flex: 1;
    width: 0;
  }
  ol {
    margin: var(--space-1) 0 0;
    padding: 0;
    list-style: none;
  }
  li {
    border-top: 1px solid var(--line);
  }
  .open {
    padding-bottom: var(--space-2);
  }
  .fault {
    justify-content: start;
    width: 100%;
    min-height: 1.8em;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    font-weight: 400;
    white-space: nowrap;
  }
  b {
    color: var(--verdict, inherit);
  }
  .fault span {
    margin-left: auto;
    overflow: hidden;
    font-size: var(--text-xs);
    text-overflow: ellipsis;
  }
  a {
    white-space: nowrap;
  }
  .row {
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
