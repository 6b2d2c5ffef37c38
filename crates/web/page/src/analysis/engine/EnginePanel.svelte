<!-- The engine's best lines in the position in view as they deepen, and the opponent's threat. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameRequest, PlyView } from '../../api/types';
  import { opponent, turnOf } from '../../board/pieces';
  import IconButton from '../../ui/IconButton.svelte';
  import { t } from '../../words';
  import { scoreText, whiteShare } from '../scores';
  import type { Study } from '../study.svelte';
  import { Analyser } from './analyser.svelte';
  import type { PreviewedLine } from './preview.svelte';

  interface Props {
    study: Study;
    /** On a small screen, shows the best line alone. */
    brief: boolean;
    /** The first move of the best line and of the threat, as they change. */
    onroutes: (routes: { best?: number[] | undefined; threat?: number[] | undefined }) => void;
    onpreview: (line: PreviewedLine, played: number) => void;
  }
  const { study, brief, onroutes, onpreview }: Props = $props();

  // As text, so that an undo, which makes every node anew, does not start the search again.
  const game = $derived(JSON.stringify(study.requestFor(study.current)));
  const analyser = $derived(new Analyser(JSON.parse(game) as GameRequest));
  const { analysis, threat, stopped, failure } = $derived(analyser);
  const turn = $derived(turnOf(study.current.fen));
  let visibility = $state(document.visibilityState);
  /** Stays while the next position is thought about, so that the bar does not flicker. */
  let share = $state(0.5);

  $effect(() => {
    const thinker = analyser;
    if (stopped || visibility === 'hidden') return;
    const leaving = new AbortController();
    untrack(() => void thinker.deepen(leaving.signal));
    return () => leaving.abort();
  });

  $effect(() => {
    const best = analysis?.lines[0];
    if (analysis) share = best ? whiteShare(best) : Number(turn === 'black');
    onroutes({ best: best?.plies[0]?.route, threat: threat?.[0]?.route });
    return () => onroutes({});
  });

  /** A pointer may name any move of the line. */
  function preview({ target }: MouseEvent, plies: PlyView[], isThreat = false): void {
    const played = target instanceof HTMLElement ? Number(target.dataset.played ?? 1) : 1;
    onpreview({ rules: study.rules, fen: study.current.fen, plies, isThreat }, played);
  }
</script>

<svelte:document onvisibilitychange={() => (visibility = document.visibilityState)} />

{#snippet moves(plies: PlyView[])}
  <span class="moves">
    {#each plies as { text }, index (index)}<span data-played={index + 1}>{`${text} `}</span>{/each}
  </span>
{/snippet}

<section class={['card', { brief }]} aria-label={t('engine-lines')}>
  <div class="bar" aria-hidden="true"><div style:width="{share * 100}%"></div></div>
  <div class="head">
    {#if threat?.length}
      <button class="line" onclick={(event) => preview(event, threat, true)}>
        <b class="error">{t('engine-threat')}</b>
        {@render moves(threat)}
      </button>
    {/if}
    <span class="muted depth">
      {#if analysis?.tables}
        <b>
          {t('tables-verdict', {
            outcome: analysis.tables,
            side: t(analysis.tables === 'loss' ? opponent(turn) : turn),
          })}
        </b>
      {:else if analysis?.lines.length}
        {t(stopped ? 'engine-depth' : 'engine-deepening', { depth: analysis.depth })}
      {/if}
    </span>
    {#if !stopped || !analyser.isSettled}
      <button class="quiet" onclick={() => (analyser.stopped = !stopped)}>
        {t(stopped ? 'engine-go-on' : 'engine-stop')}
      </button>
    {/if}
  </div>
  {#if failure}<p class="error">{failure}</p>{/if}
  <ol>
    {#each analysis?.lines ?? [] as line, rank (rank)}
      <li>
        <button class="line" onclick={(event) => preview(event, line.plies)}>
          <b>{scoreText(line)}</b>
          {@render moves(line.plies)}
        </button>
        <IconButton
          icon="new"
          label={t('engine-insert', { move: line.plies[0]?.text ?? '' })}
          onclick={() => study.addVariation(study.current, line.plies)}
        />
      </li>
    {/each}
  </ol>
  {#if analysis?.slow_win}
    {const { side, count } = $derived(analysis.slow_win)}
    <p class="muted slow">
      {t(analysis.tables ? 'tables-too-slow' : 'tables-unsettled', { side: t(side), rule: count })}
    </p>
  {/if}
</section>

<style>
  section {
    flex: none;
    gap: 0;
    padding: var(--space-1) var(--space-2);
  }
  .bar {
    height: 0.5rem;
    margin-block: var(--space-0);
    overflow: hidden;
    border: 1px solid var(--muted);
    border-radius: 1em;
    background: var(--black-piece);
    forced-color-adjust: none;
  }
  .bar div {
    height: 100%;
    background: var(--white-piece);
    transition: width 0.4s;
  }
  .head,
  li {
    display: flex;
    align-items: center;
    height: 1.5rem;
    white-space: nowrap;
  }
  .head {
    gap: var(--space-2);
  }
  .depth {
    margin-left: auto;
    font-size: var(--text-xs);
  }
  .slow {
    padding: 0 var(--space-1);
    font-size: var(--text-xs);
  }
  .quiet {
    flex: none;
    min-width: 1.5rem;
  }
  ol {
    height: 4.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .line {
    flex: 1;
    justify-content: start;
    min-width: 0;
    min-height: 1.5rem;
    padding: 0 var(--space-1);
    border: 0;
    background: none;
    font-variant-numeric: tabular-nums;
    font-weight: 400;
  }
  .line b {
    flex: none;
    min-width: 2.9em;
    text-align: left;
  }
  .moves {
    overflow: hidden;
    text-overflow: ellipsis;
    word-spacing: 0.2em;
  }
  @media (hover: hover) {
    .moves span:hover {
      color: var(--accent);
    }
  }
  li :global(button.icon) {
    width: 1.75rem;
    min-height: 1.5rem;
  }
  @media (aspect-ratio <= 1.15) or (height <= 30rem) {
    .brief {
      padding-block: 0;
    }
    .brief ol {
      height: 1.5rem;
    }
    .brief :is(.bar, .head, .slow, li + li) {
      display: none;
    }
  }
</style>
