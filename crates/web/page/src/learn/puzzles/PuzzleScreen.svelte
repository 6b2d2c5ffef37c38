<!-- One puzzle on the board, from the question to its themes. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { PuzzleView, Rules } from '../../api/types';
  import { turnOf } from '../../board/pieces';
  import BestMoveCard from '../../coach/BestMoveCard.svelte';
  import ControlledBoard from '../../coach/ControlledBoard.svelte';
  import MoveInput from '../../coach/MoveInput.svelte';
  import { remembered } from '../../router.svelte';
  import Stage from '../../ui/Stage.svelte';
  import Strip from '../../ui/Strip.svelte';
  import { t } from '../../words';
  import { PuzzleAttempt } from './attempt.svelte';

  interface Props {
    /** Another object starts afresh. */
    puzzle: PuzzleView;
    rules: Rules;
    heading: string;
    aside?: string | undefined;
    onanswer: (right: boolean) => void;
    /** The way on, after a miss or the last move. */
    next: Snippet<[over: boolean]>;
    /** The way on before that, if there is one. */
    skip?: Snippet;
    /** Buttons beside the heading. */
    tools?: Snippet<[flipped: boolean]>;
    /** Said once it is over, after its theme. */
    children?: Snippet;
  }
  const { puzzle, rules, heading, aside, onanswer, next, skip, tools, children }: Props = $props();

  const turned = remembered<boolean>('turned', false);
  const shown = $derived(puzzle);
  const attempt = $derived(
    new PuzzleAttempt(
      shown,
      untrack(() => rules),
      (right) => onanswer(right),
    ),
  );
  const { exercise, over, missed } = $derived(attempt);
  const side = $derived(turnOf(puzzle.fen));
  const flipped = $derived((side === 'black') !== turned.value);
  const [theme] = $derived(puzzle.theme_notes);
</script>

<Stage
  kind="task"
  title={t('title', { page: heading })}
  {rules}
  onflip={() => (turned.value = !turned.value)}
>
  {#snippet top()}<Strip {heading} {aside}>{@render tools?.(flipped)}</Strip>{/snippet}
  {#snippet board()}<ControlledBoard board={exercise.board} {flipped} />{/snippet}

  <BestMoveCard {exercise}>
    {#if over}
      {#if theme}<p><b>{theme.title}.</b> {theme.about}</p>{/if}
      {@render children?.()}
      <p class="muted">
        {puzzle.steps
          .map(({ played }, ply) => (ply % 2 ? `(${played.text})` : played.text))
          .join(' ')}
      </p>
    {/if}
  </BestMoveCard>
  <div class="row way-on">
    {#if !over}<button onclick={() => attempt.giveUp()}>{t('show-move')}</button>{/if}
    {#if over || missed}{@render next(over)}{:else}{@render skip?.()}{/if}
    {#if !over}<MoveInput {side} onmove={(text: string) => exercise.board.type(text)} />{/if}
  </div>
</Stage>
