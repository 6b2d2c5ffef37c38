<!-- One task on one position, from the question to the answer. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Subject } from '../api/types';
  import Board from '../board/Board.svelte';
  import { turnOf } from '../board/pieces';
  import CountButtons from '../coach/CountButtons.svelte';
  import EntryControls from '../coach/EntryControls.svelte';
  import { Explorer } from '../coach/explorer.svelte';
  import ExplorerPanel from '../coach/ExplorerPanel.svelte';
  import Status from '../coach/Status.svelte';
  import MoveInput from '../game/MoveInput.svelte';
  import Icon from '../ui/Icon.svelte';
  import { typedDigit } from '../ui/keys';
  import Stage from '../ui/Stage.svelte';
  import Strip from '../ui/Strip.svelte';
  import { t } from '../words';
  import { ListTask, PlayTask, type Task } from './tasks.svelte';

  interface Props {
    subject: Subject;
    task: Task;
    heading: string;
    aside?: string | undefined;
    /** The rule that the position turns on, told once it is answered. */
    moral?: string;
    onanswer?: (right: boolean) => void;
    /** The way on, once the task is answered. */
    next: Snippet;
  }
  const { subject, task, heading, aside, moral, onanswer, next }: Props = $props();

  let turned = $state(false);
  let exploring = $state.raw<{ task: Task; explorer: Explorer } | null>(null);
  const explorer = $derived(exploring?.task === task ? exploring.explorer : null);
  const side = $derived(turnOf(subject.fen));
  const question = $derived(t(`task-${task.kind}`, { side: t(side) }));
  const right = $derived(task.right);

  $effect(() => {
    if (right !== null) untrack(() => onanswer?.(right));
  });

  function onkeydown(event: KeyboardEvent): void {
    const digit = typedDigit(event);
    if (digit !== null && task instanceof ListTask) task.type(digit);
  }
</script>

<svelte:window {onkeydown} />

<Stage
  roomy={explorer !== null}
  title={t('title', { page: heading })}
  rules={subject.rules}
  onflip={() => (turned = !turned)}
>
  {#snippet top()}<Strip {heading} {aside} />{/snippet}
  {#snippet board()}
    <Board
      scene={explorer?.scene ?? task.scene}
      flipped={(side === 'black') !== turned}
      onsquare={(square: number | null) => {
        if (explorer) void explorer.click(square);
        else task.click(square);
      }}
      draggable={(square: number) =>
        !explorer && task instanceof PlayTask && task.exercise.draggable(square)}
    />
  {/snippet}

  {#if explorer}
    <ExplorerPanel {explorer} onclose={() => (exploring = null)} />
  {:else}
    <section class="card filling">
      <Status text={question} notice={task.notice} subject={task} />
      {#if task.over}
        {#if moral}<p class="muted">{moral}</p>{/if}
      {:else if task instanceof PlayTask}
        <EntryControls entry={task.exercise.entry} motion={task.exercise.motion} />
      {:else if task instanceof ListTask}
        {#if task.selected !== undefined}<CountButtons
            oncount={(count: number) => {
              task.add(count);
            }}
          />{/if}
        <div class="row">
          {#each task.listed as listing (listing)}
            <button
              class="small"
              aria-label={t('task-list-remove', { ...listing })}
              onclick={() => {
                task.remove(listing);
              }}
            >
              {t('task-list-item', { ...listing })}<Icon name="close" />
            </button>
          {/each}
        </div>
      {/if}
      {#if task.notice && !task.over}<p class="muted">{question}</p>{/if}
    </section>
  {/if}
  <div class="row way-on">
    {#if right !== null}
      {#if !explorer}
        <button onclick={() => (exploring = { task, explorer: new Explorer(subject) })}>
          {t('all-captures')}
        </button>
      {/if}
      {@render next()}
    {:else if task instanceof ListTask}
      <button
        class={{ primary: task.listed.length > 0 }}
        onclick={() => {
          task.check();
        }}
      >
        {t('task-list-check', { count: task.listed.length })}
      </button>
    {:else if task instanceof PlayTask}
      <button onclick={() => task.exercise.giveUp()}>{t('give-up')}</button>
    {/if}
    {#if task instanceof PlayTask && !task.over && !explorer}
      <MoveInput {side} onmove={(text: string) => task.exercise.type(text)} />
    {/if}
  </div>
</Stage>
