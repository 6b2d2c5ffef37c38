<!-- /learn/set: a pupil works through the set that the link holds. ?at= names the position in view. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { askWithRetry, messageOf } from '../../api/client.svelte';
  import { lifetime } from '../../api/lifetime';
  import { route } from '../../router.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { t } from '../../words';
  import type { Courier } from './handout';
  import { Homework } from './homework.svelte';
  import HomeworkSummary from './HomeworkSummary.svelte';
  import ItemScreen from './ItemScreen.svelte';
  import LinkProblem from './LinkProblem.svelte';
  import { addressOf, linkedText } from './links';

  const { courier }: { courier: Courier } = $props();
  const signal = lifetime();
  let shown = $state.raw<Homework | null>(null);
  let index = $state<number | null>(null);

  async function open(): Promise<Homework | null> {
    const opened = await askWithRetry('sets/read', { code: linkedText() }, signal);
    if (!opened) return null;
    const homework = new Homework(opened);
    homework.follow(signal);
    await homework.load();
    shown = homework;
    const at = Number(route.query.get('at'));
    const last = Math.min(homework.done + 1, opened.set.items.length);
    if (Number.isInteger(at) && at >= 1 && at <= last) index = at - 1;
    return homework;
  }

  function goOn({ code, set, done }: Homework): void {
    const wasLesson = set.items[index ?? 0]?.kind === 'lesson';
    const next = done < set.items.length ? done : null;
    const at = next === null ? null : next + 1;
    const address = addressOf('set', { code, rules: set.rules }, { at });
    // A lesson keeps its place in this step of the history, and the next must not begin there.
    if (wasLesson) return route.go(address, { replace: true });
    index = next;
    route.rename(address);
  }

  function nextLabel({ set, done }: Homework): string {
    const item = set.items[done];
    if (!item) return t('class-see-score');
    return t(item.kind === 'lesson' ? 'course-next-lesson' : 'sets-next');
  }

  $effect(() => {
    if (shown?.work.handout) untrack(() => courier.deliver());
  });
</script>

{#await open()}
  <Problem />
{:then homework}
  {#if homework && index !== null}
    {#key index}
      <ItemScreen {homework} {index}>
        {#snippet next(over: boolean)}
          <button class={{ primary: over }} onclick={() => goOn(homework)}>
            {nextLabel(homework)}
          </button>
        {/snippet}
      </ItemScreen>
    {/key}
  {:else if homework}
    <HomeworkSummary {homework} {courier} />
  {/if}
{:catch error}
  <LinkProblem message={messageOf(error)} />
{/await}
