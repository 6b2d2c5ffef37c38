<!-- The first stage: one move for each rule. -->
<script lang="ts">
  import type { CourseStage, Lesson, Rules } from '../../api/types';
  import { route } from '../../router.svelte';
  import { link } from '../../settings.svelte';
  import { t } from '../../words';
  import { courseRecord } from './record';
  import RuleStep from './RuleStep.svelte';
  import { isSolved, stepNamed } from './standing';

  const { stage, steps, rules }: { stage: CourseStage; steps: Lesson[]; rules: Rules } = $props();

  const step = $derived(stepNamed([stage], route.query));
  const lesson = $derived(steps[step - 1]);
  const unsolved = $derived(stage.lessons.filter((one) => !isSolved(courseRecord(), one)));
  /** From the last step the way leads to one that was left out. Once all are solved, to the exam. */
  const onward = $derived(
    step < steps.length ? step + 1 : unsolved.find((one) => one.step !== step)?.step,
  );

  function goTo(to: number): void {
    route.rename(link('/learn/lessons', { rules, step: to }));
  }
</script>

{#if lesson}
  <RuleStep {lesson} {step} {rules} aside={t('lesson-step', { step, steps: steps.length })}>
    {#if step === steps.length && unsolved.length === 0}
      <p>{t('course-done')}</p>
      <div class="row">
        <a class="button small" href={link('/play/computer', { rules, level: 1 })}>
          {t('first-game')}
        </a>
      </div>
    {:else if step === steps.length}
      <p>{t('course-rules-left', { count: unsolved.length })}</p>
    {/if}
    {#snippet back()}
      <button aria-disabled={step === 1} onclick={() => goTo(Math.max(1, step - 1))}>
        {t('lesson-back')}
      </button>
    {/snippet}
    {#snippet next(solved: boolean)}
      {#if onward}
        <!-- A new button, so that Next hands the focus to the board and does not turn into Skip. -->
        {#key solved}
          <button class={{ primary: solved }} onclick={() => goTo(onward)}>
            {t(solved ? 'lesson-next' : 'lesson-skip')}
          </button>
        {/key}
      {:else}
        <a
          class={['button', { primary: solved }]}
          href={link('/learn/exam', { rules, stage: stage.number })}
        >
          {t('exam-take')}
        </a>
      {/if}
    {/snippet}
  </RuleStep>
{/if}
