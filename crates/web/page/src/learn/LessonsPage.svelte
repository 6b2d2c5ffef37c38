<!-- /learn/lessons?step=N -->
<script lang="ts">
  import { insist } from '../api/client.svelte';
  import { lifetime } from '../api/lifetime';
  import type { Lesson } from '../api/types';
  import Board from '../board/Board.svelte';
  import { turnOf } from '../board/pieces';
  import EntryControls from '../coach/EntryControls.svelte';
  import Status from '../coach/Status.svelte';
  import { route } from '../router.svelte';
  import { currentRules, link } from '../settings.svelte';
  import Problem from '../ui/Problem.svelte';
  import Stage from '../ui/Stage.svelte';
  import Strip from '../ui/Strip.svelte';
  import { t } from '../words';
  import { Exercise } from './exercise.svelte';
  import { recordLesson } from './progress.svelte';

  /** After these first steps, finding the capture is the lesson, so nothing is marked. */
  const GUIDED_STEPS = 3;

  const rules = currentRules();
  let course = $state.raw<Lesson[]>([]);
  void insist<Lesson[]>(`lessons?rules=${rules}`, undefined, lifetime()).then(
    (all) => (course = all ?? []),
  );

  let turned = $state(false);
  const step = $derived(
    Math.min(course.length, Math.max(1, Math.trunc(Number(route.query.get('step'))) || 1)),
  );
  const lesson = $derived(course[step - 1]);
  const exercise = $derived.by(() => {
    const guided = step <= GUIDED_STEPS || lesson?.legal[0]?.taken.length === 0;
    return lesson && new Exercise({ ...lesson, rules }, { guided });
  });
  const solved = $derived(lesson?.accepted.includes(exercise?.played?.fen ?? '') ?? false);
  const notice = $derived(
    lesson && exercise?.played
      ? {
          text: solved ? t('lesson-solved', { text: lesson.done }) : (lesson.missed ?? ''),
          wrong: !solved,
        }
      : (exercise?.entry.notice ?? null),
  );

  $effect(() => {
    if (solved && lesson) recordLesson(lesson.id);
  });

  function goTo(to: number): void {
    route.rename(link('/learn/lessons', { step: to }));
  }
</script>

{#if lesson && exercise}
  <Stage title={t('title', { page: lesson.title })} {rules} onflip={() => (turned = !turned)}>
    {#snippet top()}<Strip
        heading={lesson.title}
        aside={t('lesson-step', { step, steps: course.length })}
      />{/snippet}
    {#snippet board()}
      <Board
        scene={exercise.scene}
        flipped={(turnOf(lesson.fen) === 'black') !== turned}
        onsquare={(square: number | null) => {
          if (!solved) exercise.click(square);
        }}
        draggable={(square: number) => exercise.draggable(square)}
      />
    {/snippet}
    <section class="card filling">
      <Status text={lesson.text} {notice} />
      {#if !exercise.played}<EntryControls entry={exercise.entry} motion={exercise.motion} />{/if}
      {#if notice && !solved}<p class="muted">{lesson.text}</p>{/if}
      {#if solved && step === course.length}<p>{t('course-done')}</p>{/if}
    </section>
    <div class="row way-on">
      <button
        aria-disabled={step === 1}
        onclick={() => {
          goTo(Math.max(1, step - 1));
        }}
      >
        {t('lesson-back')}
      </button>
      {#if notice}
        <button
          class={{ primary: exercise.played && !solved }}
          onclick={() => {
            exercise.reset();
          }}
        >
          {t('try-again')}
        </button>
      {/if}
      {#if step < course.length}
        <!-- A new button, so that Next hands the focus to the board and does not turn into Skip. -->
        {#key solved}
          <button
            class={{ primary: solved }}
            onclick={() => {
              goTo(step + 1);
            }}
          >
            {t(solved ? 'lesson-next' : 'lesson-skip')}
          </button>
        {/key}
      {:else}
        <a class={['button', { primary: solved }]} href={link('/play/computer', { level: 1 })}>
          {t('first-game')}
        </a>
      {/if}
    </div>
  </Stage>
{:else}
  <Problem />
{/if}

<style>
  @media (aspect-ratio > 1.15) and (height > 30rem) {
    section {
      gap: 1rem;
    }
  }
</style>
