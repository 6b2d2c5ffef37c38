<!-- A question of an exam or of the placement test. The first try counts. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CourseTask, Rules } from '../../api/types';
  import { t } from '../../words';
  import { TaskAttempt } from './task-attempt.svelte';
  import TaskBoard from './TaskBoard.svelte';

  interface Props {
    task: CourseTask;
    rules: Rules;
    heading: string;
    aside: string;
    onanswer: (right: boolean) => void;
    onnext: () => void;
  }
  const { task, rules, heading, aside, onanswer, onnext }: Props = $props();
  const attempt = $derived(
    new TaskAttempt(task, rules, { onanswer: (right) => untrack(() => onanswer(right)) }),
  );
</script>

<TaskBoard {attempt} {rules} {heading} {aside}>
  {#if attempt.missed}<p class="muted">{t('exam-missed')}</p>{/if}
  {#snippet next()}
    {#if attempt.solved || attempt.missed}
      <button class={{ primary: attempt.solved }} onclick={onnext}>{t('lesson-next')}</button>
    {/if}
  {/snippet}
</TaskBoard>
