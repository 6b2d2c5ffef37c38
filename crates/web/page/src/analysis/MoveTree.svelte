<!-- A game's moves as a book prints them, with comments and indented variations. -->
<script lang="ts">
  import { t } from '../words';
  import { signsAfter } from './notes/glyphs';
  import { shapesIn } from './notes/shapes';
  import type { Reviewer } from './reviewer.svelte';
  import { MARKS } from './scores';
  import type { Study } from './study.svelte';
  import { type Node, prose } from './tree.svelte';

  const { study, reviewer }: { study: Study; reviewer: Reviewer } = $props();
  const { fault, passedOver } = $derived(study.document);
  const mainLine = $derived(study.root.onward);
  let list: HTMLElement;
  let height = $state(0);

  /** What was written after this move of the game, and is not played. */
  function unplayedAfter(node: Node): string {
    const passed = passedOver.find(({ depth }) => mainLine[depth] === node);
    return passed ? t('fault-unplayed', { moves: passed.moves }) : '';
  }

  /** Black's move needs its number again after anything that interrupts the line. */
  function isNumbered(node: Node, previous: Node | undefined): boolean {
    if (node.isWhites || !previous?.move) return true;
    const forked = previous.alternatives[0] === previous && previous.alternatives.length > 1;
    return forked || prose(previous.comment + unplayedAfter(previous) + node.before) !== '';
  }

  $effect(() => {
    const shown = study.current.parent && list.querySelector<HTMLElement>('[aria-current="true"]');
    list.scrollTo({
      top: shown ? shown.offsetTop - (height - shown.clientHeight) / 2 : 0,
    });
    if (list.contains(document.activeElement)) shown?.focus({ preventScroll: true });
  });
</script>

{#snippet remark(comment: string)}
  {#if prose(comment)}<span class="comment">{prose(comment)}</span>{/if}
{/snippet}

{#snippet line(nodes: Node[])}
  {#each nodes as node, index (node)}
    {const verdict = $derived(reviewer.of(node)?.verdict ?? 'good')}
    {@render remark(node.before)}
    <button
      class="verdict-{verdict}"
      aria-current={node === study.current}
      tabindex={node === study.current ? 0 : -1}
      onclick={() => study.go(node)}
    >
      {#if node.move === ''}
        {t('new-position')}
      {:else}
        {#if isNumbered(node, nodes[index - 1])}<span class="number">{node.label}</span>{/if}
        {node.text}{signsAfter(node, MARKS[verdict])}{#if shapesIn(node.comment).length > 0}<span
            class="drawn"
            title={t('shapes-drawn')}
          ></span>{/if}
      {/if}
    </button>
    {@render remark(`${node.comment} ${unplayedAfter(node)}`)}
    {#if node.alternatives[0] === node}
      {#each node.alternatives.slice(1) as other (other)}
        <div class="variation" role="group" aria-label={t('variation')}>
          {@render line(other.onward)}
        </div>
      {/each}
    {/if}
  {/each}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section
  class="card"
  aria-label={t('moves')}
  tabindex={study.current === study.root ? 0 : undefined}
  bind:this={list}
  bind:clientHeight={height}
>
  {@render remark(`${study.root.comment} ${unplayedAfter(study.root)}`)}
  {@render line(mainLine.slice(1))}
  {#if fault}<p class="comment">
      {t('fault-unplayed', { moves: fault.waiting })}
    </p>
  {:else if study.root.children.length === 0}<p class="muted">{t('enter-moves')}</p>{/if}
</section>

<style>
  section {
    position: relative;
    display: block;
    flex: 1 1 0;
    min-height: 2.4rem;
    padding: var(--space-1) var(--space-1);
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  button {
    gap: var(--space-1);
    min-height: 1.75em;
    padding: 0 var(--space-1);
    border: 0;
    background: none;
    color: var(--verdict, inherit);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    overflow-wrap: anywhere;
    text-align: left;
  }
  button[aria-current='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .number {
    font-weight: 400;
  }
  .drawn {
    width: 0.55em;
    height: 0.55em;
    border: 2px solid;
    border-radius: var(--round);
  }
  .comment {
    margin-inline: var(--space-1);
    color: var(--muted);
    font-style: italic;
    overflow-wrap: anywhere;
  }
  .variation {
    margin-left: var(--space-1);
    padding-left: var(--space-1);
    border-left: 2px solid var(--line);
  }
  .variation button {
    font-weight: 400;
  }
</style>
