<!-- A lesson after the rules: its demonstration, its tasks, and the way on. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type {
    CourseLesson,
    CourseStage,
    ListedLesson,
    Rules,
    WrongAnswer,
  } from '../../api/types';
  import { remembered } from '../../router.svelte';
  import { link } from '../../settings.svelte';
  import { t } from '../../words';
  import Demonstration from './Demonstration.svelte';
  import { stepAt } from './next-step';
  import { recordSolved } from './record';
  import { TaskAttempt } from './task-attempt.svelte';
  import TaskBoard from './TaskBoard.svelte';

  interface Props {
    stage: CourseStage;
    listed: ListedLesson;
    lesson: CourseLesson;
    rules: Rules;
    /** Hears of a miss in any task, and of the last one's solution. */
    onanswer?: (right: boolean) => void;
    onwrong?: (answer: WrongAnswer) => void;
    /** In place of the course's own way on. */
    wayOn?: Snippet;
  }
  const { stage, listed, lesson, rules, onanswer, onwrong, wayOn }: Props = $props();

  /** 0 is the demonstration, and the tasks follow. */
  const part = remembered<number>('part', 0);
  const task = $derived(lesson.tasks[part.value - 1]);
  const attempt = $derived(
    task &&
      new TaskAttempt(task, rules, {
        onanswer: (right) => (right ? undefined : onanswer?.(false)),
        onwrong: (answer) => onwrong?.(answer),
      }),
  );
  const isFinished = $derived(part.value === lesson.tasks.length && attempt?.solved);
  const following = $derived(stage.lessons.find(({ step }) => step > listed.step));

  $effect(() => {
    if (!isFinished) return;
    untrack(() => {
      recordSolved(listed.tick);
      onanswer?.(true);
    });
  });
</script>

{#if attempt}
  <TaskBoard
    {attempt}
    {rules}
    heading={listed.title}
    aside={t('course-task', { task: part.value, tasks: lesson.tasks.length })}
  >
    {#if isFinished && !wayOn}
      <div class="row">
        {#if lesson.endings}
          <a class="button small" href={link('/learn/endings', { rules, kind: lesson.endings })}>
            {t('course-practise-endings')}
          </a>
        {:else if lesson.puzzles}
          <a class="button small" href={link('/learn/puzzles', { rules, theme: lesson.puzzles })}>
            {t('course-practise-puzzles')}
          </a>
        {:else}
          <a class="button small" href={link('/play/computer', { rules, rung: stage.rung })}>
            {t('first-game')}
          </a>
        {/if}
      </div>
    {/if}
    {#snippet back()}
      <button onclick={() => (part.value -= 1)}>{t('lesson-back')}</button>
    {/snippet}
    {#snippet next()}
      {#if isFinished && wayOn}
        {@render wayOn()}
      {:else if isFinished}
        <a class="button primary" href={stepAt({ stage, lesson: following }, rules).address}>
          {t(following ? 'course-next-lesson' : 'exam-take')}
        </a>
      {:else if attempt.solved}
        <button class="primary" onclick={() => (part.value += 1)}>{t('lesson-next')}</button>
      {/if}
    {/snippet}
  </TaskBoard>
{:else}
  <Demonstration
    frames={lesson.frames}
    {rules}
    heading={listed.title}
    onend={() => (part.value = 1)}
  />
{/if}
