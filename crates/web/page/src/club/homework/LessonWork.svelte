<!-- Lessons of the course, each with how many of the group have had it. -->
<script lang="ts">
  import { askWithRetry, messageOf } from '../../api/client.svelte';
  import { lifetime } from '../../api/lifetime';
  import type { CourseStage, HadByGroup, ListedLesson } from '../../api/types';
  import type { Rules, SetItem, TrainerSet } from '../../api/types';
  import { keyOf } from '../../learn/sets/items';
  import Checkbox from '../../ui/Checkbox.svelte';
  import { t } from '../../words';
  import Refusal from '../Refusal.svelte';

  interface Props {
    rules: Rules;
    had: HadByGroup;
    onchange: (set: TrainerSet) => void;
  }
  const { rules, had, onchange }: Props = $props();

  let stages = $state.raw<CourseStage[]>([]);
  let problem = $state<string | null>(null);
  let number = $state<number | null>(null);
  let chosen = $state.raw<ListedLesson[]>([]);
  // svelte-ignore state_referenced_locally
  askWithRetry('course', { rules }, lifetime()).then(
    (answer) => (stages = answer ?? []),
    (error: unknown) => (problem = messageOf(error)),
  );

  function itemOf({ step, fen }: ListedLesson): SetItem {
    return { kind: 'lesson', number: step, fen, line: [] };
  }

  const timesHad = (lesson: ListedLesson): number => had.items[keyOf(itemOf(lesson))] ?? 0;
  /** Until another is chosen, the last one that the group has come to. */
  const stage = $derived(
    stages.find((one) => one.number === number) ??
      stages.findLast(({ lessons }) => lessons.some((lesson) => timesHad(lesson) > 0)) ??
      stages[0],
  );

  function labelOf(lesson: ListedLesson): string {
    const [count, { title }] = [timesHad(lesson), lesson];
    if (count === 0) return title;
    return t(count < had.pupils ? 'homework-had-by' : 'homework-had-by-all', { title, count });
  }

  function choose(lesson: ListedLesson, isIn: boolean): void {
    const others = chosen.filter((one) => one !== lesson);
    chosen = [...others, ...(isIn ? [lesson] : [])].sort((a, b) => a.step - b.step);
    const title = (chosen.length === 1 ? chosen[0] : stage)?.title ?? '';
    onchange({ title, rules, items: chosen.map(itemOf) });
  }
</script>

<Refusal message={problem} />
{#if stage}
  <select
    aria-label={t('homework-stage')}
    bind:value={() => stage.number, (other: number) => (number = other)}
  >
    {#each stages as { number, title } (number)}
      <option value={number}>{number}. {title}</option>
    {/each}
  </select>
  <div class="column">
    {#each stage.lessons as lesson (lesson.step)}
      <Checkbox
        label={labelOf(lesson)}
        bind:checked={() => chosen.includes(lesson), (isIn: boolean) => choose(lesson, isIn)}
      />
    {/each}
  </div>
{/if}

<style>
  div {
    gap: var(--space-1);
  }
</style>
