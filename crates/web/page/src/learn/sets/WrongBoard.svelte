<!-- A wrong answer on its board, beside the right one where the solution passes that position. -->
<script lang="ts">
  import type { Rules, SetItem, WrongAnswer } from '../../api/types';
  import Board from '../../board/Board.svelte';
  import { jumpedBy, piecesOf, written } from '../../board/pieces';
  import type { Arrow, Scene, Tone } from '../../board/scene';
  import { unique } from '../../coach/routes';
  import Spoken from '../../ui/Spoken.svelte';
  import { t } from '../../words';
  import { isEnding, nameOf } from './items';
  import { type Solution, solutionOf } from './solution';

  interface Props {
    item: SetItem;
    index: number;
    rules: Rules;
    /** Null if the pupil asked for the answer without a try. */
    wrong: WrongAnswer | null;
    /** Who gave it. */
    by?: string;
  }
  const { item, index, rules, wrong, by }: Props = $props();

  const fen = $derived(wrong?.fen ?? item.fen);
  const pieces = $derived(piecesOf(fen));
  let solution = $state.raw<Solution | null>(null);
  $effect(() => {
    // The wrong answer is shown even without the right one.
    solutionOf(isEnding(item) || item.kind === 'lesson' ? { ...item, fen } : item, rules).then(
      (found) => (solution = found),
      () => (solution = null),
    );
  });

  const scene = $derived.by((): Scene => {
    const arrow = (route: number[] | undefined, tone: Tone): Arrow[] =>
      route && route.length > 1 ? [{ route, jumped: jumpedBy(pieces, route), tone }] : [];
    const listed = wrong?.listed ?? [];
    const tags = unique(listed.map(([square]) => square)).map((square) => {
      const text = listed.flatMap(([from, count]) => (from === square ? count : [])).join('·');
      return { square, text, spoken: text, good: false };
    });
    const right = solution?.steps.find(({ before }) => before === fen)?.route;
    const arrows = [...arrow(wrong?.route, 'yours'), ...arrow(right, 'required')];
    return {
      pieces,
      arrows,
      tags,
      named: unique([...(wrong?.route ?? []), ...tags.map(({ square }) => square)]),
    };
  });

  const said = $derived.by(() => {
    if (!wrong) return t('sets-asked-for-answer');
    const { route, listed } = wrong;
    if (route.length > 0)
      return t(fen === item.fen || item.kind === 'lesson' ? 'sets-played' : 'sets-played-later', {
        move: written(pieces, route),
      });
    const list = listed.map(([from, count]) => t('task-list-item', { from, count })).join(', ');
    return list ? t('sets-listed', { list }) : t('sets-saw-no-capture');
  });
</script>

<figure>
  <div inert><Board {scene} onsquare={() => undefined} /></div>
  <figcaption>
    <b>{index + 1}. {nameOf(item)}</b>
    {#if by}<p>{by}</p>{/if}
    <p class="error"><Spoken text={said} /></p>
    {#if solution?.text}<p class="muted">
        <Spoken text={t('sets-solution', { text: solution.text })} />
      </p>{/if}
  </figcaption>
</figure>

<style>
  figure {
    --board-touch: auto;
    margin: 0;
  }
  div {
    isolation: isolate;
  }
  figcaption {
    position: relative;
    padding-top: var(--space-2);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
