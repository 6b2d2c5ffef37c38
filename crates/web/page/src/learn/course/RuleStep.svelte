<!-- One step of the first stage: a rule, and a move that shows it. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Lesson, Rules, WrongAnswer } from '../../api/types';
  import { turnOf } from '../../board/pieces';
  import BoardStatus from '../../coach/BoardStatus.svelte';
  import ControlledBoard from '../../coach/ControlledBoard.svelte';
  import { remembered } from '../../router.svelte';
  import Stage from '../../ui/Stage.svelte';
  import Strip from '../../ui/Strip.svelte';
  import { t } from '../../words';
  import { LegalMoveExercise } from '../exercise.svelte';
  import { recordSolved } from './record';

  /** After these first steps, finding the capture is the lesson, so nothing is marked. */
  const GUIDED_STEPS = 3;

  interface Props {
    lesson: Lesson;
    step: number;
    rules: Rules;
    aside: string;
    onsolved?: () => void;
    onwrong?: (answer: WrongAnswer) => void;
    /** Said once it is solved. */
    children?: Snippet;
    /** The buttons before and after "Try again". */
    back?: Snippet;
    next: Snippet<[solved: boolean]>;
  }
  const { lesson, step, rules, aside, onsolved, onwrong, children, back, next }: Props = $props();

  const turned = remembered<boolean>('turned', false);
  const exercise = $derived(exerciseOf(lesson));
  const { solved, played, miscounted } = $derived(exercise);
  const notice = $derived(exercise.board.notice);
  const wrongRoute = $derived(played && !solved ? played.route : miscounted);

  function exerciseOf({ fen, legal, text, accepted, done, missed }: Lesson): LegalMoveExercise {
    return new LegalMoveExercise(
      { rules, fen, legal },
      {
        guided: step <= GUIDED_STEPS || legal[0]?.taken.length === 0,
        question: () => text,
        accepts: (after) => accepted.includes(after),
        verdict: (right) => ({
          words: () => (right ? t('lesson-solved', { text: done }) : (missed ?? '')),
          wrong: !right,
        }),
      },
    );
  }

  $effect(() => {
    if (wrongRoute) untrack(() => onwrong?.({ fen: lesson.fen, route: wrongRoute, listed: [] }));
  });

  $effect(() => {
    if (!solved) return;
    untrack(() => {
      recordSolved(lesson.tick);
      onsolved?.();
    });
  });
</script>

<Stage
  kind="task"
  title={t('title', { page: lesson.title })}
  {rules}
  onflip={() => (turned.value = !turned.value)}
>
  {#snippet top()}<Strip heading={lesson.title} {aside} />{/snippet}
  {#snippet board()}
    <ControlledBoard
      board={exercise.board}
      flipped={(turnOf(lesson.fen) === 'black') !== turned.value}
    />
  {/snippet}
  <section class="filling">
    <BoardStatus board={exercise.board} />
    {#if solved}{@render children?.()}{:else if notice}<p class="muted">{lesson.text}</p>{/if}
  </section>
  <div class="row way-on">
    {@render back?.()}
    {#if notice}
      <button class={{ primary: played && !solved }} onclick={() => exercise.reset()}>
        {t('try-again')}
      </button>
    {/if}
    {@render next(solved)}
  </div>
</Stage>
