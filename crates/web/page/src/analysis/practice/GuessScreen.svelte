<!-- One game, of which the person guesses a side's moves. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { lifetime } from '../../api/lifetime';
  import type { Colour, PdnGame } from '../../api/types';
  import Board from '../../board/Board.svelte';
  import BestMoveCard from '../../coach/BestMoveCard.svelte';
  import MoveInput from '../../coach/MoveInput.svelte';
  import Stage from '../../ui/Stage.svelte';
  import Strip from '../../ui/Strip.svelte';
  import { t } from '../../words';
  import { treeOf } from '../document.svelte';
  import { titleOf } from '../kept';
  import { prose } from '../tree.svelte';
  import { Guessing, OUTCOMES, type Progress } from './guessing.svelte';

  interface Props {
    game: PdnGame;
    side: Colour;
    progress: { value: Progress };
    /** Null after the last game. */
    onnext: (() => void) | null;
    onagain: () => void;
    onclose: () => void;
  }
  const { game, side, progress, onnext, onagain, onclose }: Props = $props();
  const signal = lifetime();
  const guessing = untrack(
    () => new Guessing(game.rules, treeOf(game).onward, side, progress, signal),
  );
  const { exercise } = guessing;

  const { move } = $derived(guessing);
  let flipped = $state(untrack(() => side === 'black'));
  exercise.board.enqueue(() => guessing.goOn());

  const counts = $derived(OUTCOMES.map((outcome) => guessing.movesWith(outcome).length));
  const missed = $derived(
    guessing.movesWith('missed').map(({ label, text }) => `${label}\u00a0${text}`),
  );
</script>

<Stage
  kind="study"
  title={t('title', { page: t('guess') })}
  rules={game.rules}
  onflip={() => (flipped = !flipped)}
>
  {#snippet top()}<Strip heading={titleOf(game.tags)} aside={move?.label} />{/snippet}
  {#snippet board()}
    <Board
      scene={exercise.board.scene}
      {flipped}
      onsquare={(square: number | null) => move && exercise.board.click(square)}
      draggable={(square: number) => Boolean(move) && exercise.board.draggable(square)}
    />
  {/snippet}

  <BestMoveCard {exercise}>
    {#each guessing.recent.filter(({ comment }) => prose(comment)) as node (node)}
      <p class="muted note">
        {#if node.move}<b>{node.label} {node.text}</b>{/if}
        {prose(node.comment)}
      </p>
    {/each}
    {#if !move && missed.length > 0}<p>{t('guess-missed', { moves: missed.join(', ') })}</p>{/if}
  </BestMoveCard>
  <dl>
    {#each OUTCOMES as outcome, index (outcome)}
      <div>
        <dt class="muted">{t(`guess-count-${outcome}`)}</dt>
        <dd>{counts[index]}</dd>
      </div>
    {/each}
  </dl>
  <div class="row way-on">
    <button onclick={onclose}>{t('retry-leave')}</button>
    {#if move}
      {const isAsGood = $derived(exercise.solved && !guessing.isAnswered)}
      <button class={{ primary: isAsGood }} onclick={() => guessing.showMove()}>
        {t(isAsGood ? 'guess-go-on' : 'show-move')}
      </button>
      <MoveInput {side} onmove={(text: string) => exercise.board.type(text)} />
    {:else}
      <button class={{ primary: !onnext }} onclick={onagain}>{t('line-again')}</button>
      {#if onnext}<button class="primary" onclick={onnext}>{t('guess-next')}</button>{/if}
    {/if}
  </div>
</Stage>

<style>
  .note {
    overflow-wrap: anywhere;
  }
  dl {
    display: flex;
    margin: 0;
    text-align: center;
  }
  dl div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: start;
  }
  dd {
    margin: 0;
    font-size: var(--text-l);
    font-weight: 700;
  }
</style>
