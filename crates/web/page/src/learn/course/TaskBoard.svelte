<!-- A task of a lesson, or a question of an exam. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Rules } from '../../api/types';
  import BoardStatus from '../../coach/BoardStatus.svelte';
  import ControlledBoard from '../../coach/ControlledBoard.svelte';
  import MoveInput from '../../coach/MoveInput.svelte';
  import { remembered } from '../../router.svelte';
  import Stage from '../../ui/Stage.svelte';
  import Strip from '../../ui/Strip.svelte';
  import { t } from '../../words';
  import type { TaskAttempt } from './task-attempt.svelte';

  interface Props {
    attempt: TaskAttempt;
    rules: Rules;
    heading: string;
    aside: string;
    /** Below the sentence. */
    children?: Snippet;
    /** The buttons before and after "Show me". */
    back?: Snippet;
    next: Snippet;
  }
  const { attempt, rules, heading, aside, children, back, next }: Props = $props();
  const turned = remembered<boolean>('turned', false);
  const { exercise } = $derived(attempt);

  $effect(() => {
    const shown = exercise;
    return () => shown.takeBack();
  });
</script>

<Stage
  kind="task"
  title={t('title', { page: heading })}
  {rules}
  onflip={() => (turned.value = !turned.value)}
>
  {#snippet top()}<Strip {heading} {aside} />{/snippet}
  {#snippet board()}
    <ControlledBoard board={exercise.board} flipped={(attempt.side === 'black') !== turned.value} />
  {/snippet}
  <section class="filling">
    <BoardStatus board={exercise.board} />
    {@render children?.()}
  </section>
  <div class="row way-on">
    {#if attempt.isRefused}
      <button class="primary" onclick={() => exercise.takeBack()}>{t('try-again')}</button>
    {:else}
      {@render back?.()}
    {/if}
    {#if !attempt.solved}
      <button onclick={() => attempt.reveal()}>{t('show-move')}</button>
    {/if}
    {@render next()}
    {#if !attempt.solved && !attempt.isRefused}
      <MoveInput side={attempt.side} onmove={(text: string) => exercise.board.type(text)} />
    {/if}
  </div>
</Stage>
