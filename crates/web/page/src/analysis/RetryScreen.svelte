<!-- "Try again": the position before a fault, until a move as good as the best is found. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameView } from '../api/types';
  import { turnOf } from '../board/pieces';
  import { BestMoveExercise } from '../coach/best-move.svelte';
  import BestMoveCard from '../coach/BestMoveCard.svelte';
  import ControlledBoard from '../coach/ControlledBoard.svelte';
  import MoveInput from '../coach/MoveInput.svelte';
  import type { KeptReview } from '../storage/records';
  import Stage from '../ui/Stage.svelte';
  import Strip from '../ui/Strip.svelte';
  import { t } from '../words';
  import type { Node } from './tree.svelte';

  interface Props {
    node: Node;
    review: KeptReview;
    /** The position before the move. */
    view: GameView;
    flipped: boolean;
    onflip: () => void;
    onclose: () => void;
  }
  const { node, review, view, flipped, onflip, onclose }: Props = $props();

  const [best] = untrack(() => review.best.plies);
  const side = $derived(turnOf(view.fen));
  const exercise: BestMoveExercise = new BestMoveExercise({
    turn: untrack(() => view),
    accepts: (fen) => fen === best?.fen,
    asGood: null,
    get status() {
      const { tried } = exercise;
      if (!tried) return t('retry-question', { side: t(side), move: node.text });
      const move = view.legal.find(({ fen }) => fen === tried.fen)?.text ?? '';
      const id = tried.fen === best?.fen ? 'retry-best' : 'retry-as-good';
      return t(id, { move, best: best?.text ?? '' });
    },
  });

  function showAnswer(): void {
    if (best) exercise.reveal(best.route, () => t('retry-answer', { move: best.text }));
  }
</script>

<Stage kind="study" title={t('title', { page: t('try-again') })} rules={view.rules} {onflip}>
  {#snippet top()}<Strip heading={t('try-again')} aside={`${node.label} ${node.text}`} />{/snippet}
  {#snippet board()}
    <ControlledBoard board={exercise.board} {flipped} />
  {/snippet}

  <BestMoveCard {exercise} />
  <div class="row way-on">
    <button class={{ primary: exercise.solved }} onclick={onclose}>{t('retry-leave')}</button>
    {#if !exercise.solved}
      <button onclick={showAnswer}>{t('show-move')}</button>
      <MoveInput {side} onmove={(text: string) => exercise.board.type(text)} />
    {/if}
  </div>
</Stage>
