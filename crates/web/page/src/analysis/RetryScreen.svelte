<!-- "Try again": the position before a fault, until a move as good as the best is found. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameView, MoveReview } from '../api/types';
  import Board from '../board/Board.svelte';
  import { piecesOf, shortForm, turnOf } from '../board/pieces';
  import TrialCard from '../coach/TrialCard.svelte';
  import { Trial } from '../coach/trial.svelte';
  import MoveInput from '../game/MoveInput.svelte';
  import Stage from '../ui/Stage.svelte';
  import Strip from '../ui/Strip.svelte';
  import { t } from '../words';
  import type { Node } from './tree.svelte';

  interface Props {
    node: Node;
    review: MoveReview;
    /** The position before the move. */
    view: GameView;
    flipped: boolean;
    onflip: () => void;
    onclose: () => void;
  }
  const { node, review, view, flipped, onflip, onclose }: Props = $props();

  const [best] = untrack(() => review.best.plies);
  const side = $derived(turnOf(view.fen));
  const trial: Trial = new Trial(
    untrack(() => view),
    {
      fen: best?.fen ?? '',
      orAsGood: true,
      onright: (route, fen) => {
        const move = shortForm(piecesOf(view.fen), route);
        const id = fen === best?.fen ? 'retry-best' : 'retry-as-good';
        trial.entry.say(t(id, { move, best: best?.text ?? '' }));
      },
    },
  );

  function showAnswer(): void {
    trial.takeBack();
    trial.entry.shown = best ? { route: best.route, tone: 'hint' } : null;
    trial.entry.say(t('retry-answer', { move: best?.text ?? '' }));
  }
</script>

<Stage title={t('title', { page: t('try-again') })} rules={view.rules} {onflip}>
  {#snippet top()}<Strip heading={t('try-again')} aside={`${node.number} ${node.text}`} />{/snippet}
  {#snippet board()}
    <Board
      scene={trial.scene}
      {flipped}
      onsquare={(square: number | null) => trial.click(square)}
      draggable={(square: number) => trial.draggable(square)}
    />
  {/snippet}

  <TrialCard {trial} text={t('retry-question', { side: t(side), move: node.text })} />
  <div class="row way-on">
    <button class={{ primary: trial.solved }} onclick={onclose}>{t('retry-leave')}</button>
    {#if !trial.solved}
      <button onclick={showAnswer}>{t('show-me')}</button>
      <MoveInput {side} onmove={(text: string) => trial.type(text)} />
    {/if}
  </div>
</Stage>
