<!-- One item of a set, on the screen that suits its kind. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { askWithRetry, messageOf } from '../../api/client.svelte';
  import { lifetime } from '../../api/lifetime';
  import type { EndingView, WrongAnswer } from '../../api/types';
  import Problem from '../../ui/Problem.svelte';
  import { t } from '../../words';
  import { type Posed, pose } from '../drill';
  import EndingScreen from '../endings/EndingScreen.svelte';
  import TaskScreen from '../TaskScreen.svelte';
  import type { Homework } from './homework.svelte';
  import { drillTheme, isEnding, taskOf } from './items';
  import LessonItem from './LessonItem.svelte';
  import { rightIn } from './tally';
  import { WinAttempt } from './win-attempt.svelte';
  import WinScreen from './WinScreen.svelte';

  const {
    homework,
    index,
    next,
  }: { homework: Homework; index: number; next: Snippet<[over: boolean]> } = $props();

  const signal = lifetime();
  const { rules, items } = untrack(() => homework.set);
  const item = untrack(() => items[index]);
  const heading = $derived(t('sets-position-of', { index: index + 1, total: items.length }));
  const aside = $derived(
    homework.done > 0
      ? t('drill-record', { right: rightIn(homework.work), seen: homework.done })
      : '',
  );

  const onanswer = (right: boolean): void => homework.answer(index, right);
  const onwrong = (answer: WrongAnswer): void => homework.addWrong(index, answer);

  async function prepare(): Promise<WinAttempt | Posed | EndingView | null> {
    if (!item || item.kind === 'lesson') return null;
    const { kind, fen } = item;
    if (isEnding(item)) return askWithRetry('endings/position', { rules, fen }, signal);
    if (kind === 'count') return pose({ rules, fen }, 'list', signal);
    if (kind === 'play' || kind === 'list' || kind === 'landing')
      return pose({ rules, fen }, kind, signal);
    const start = await askWithRetry('game', { rules, fen }, signal);
    const end = await askWithRetry('game', { rules, fen, moves: item.line }, signal);
    return (
      start && end && new WinAttempt(start, end.plies, () => taskOf(item), { onanswer, onwrong })
    );
  }
</script>

{#snippet nextAfterDrill()}{@render next(true)}{/snippet}

{#await prepare()}
  <Problem />
{:then prepared}
  {#if item?.kind === 'lesson'}
    <LessonItem
      step={item.number ?? 0}
      {rules}
      aside={t('lesson-step', { step: index + 1, steps: items.length })}
      answered={index < homework.done}
      {onanswer}
      {onwrong}
      {next}
    />
  {:else if prepared instanceof WinAttempt}
    <WinScreen
      attempt={prepared}
      {heading}
      {aside}
      {next}
      theme={item?.theme}
      answered={index < homework.done}
    />
  {:else if prepared && 'goal' in prepared}
    <EndingScreen
      ending={prepared}
      {heading}
      {aside}
      {onanswer}
      onwrong={(route: number[], fen: string) => onwrong({ fen, route, listed: [] })}
      {next}
    />
  {:else if prepared && item}
    {const moral = drillTheme(item, '-about')}
    <TaskScreen
      {...prepared}
      {heading}
      {aside}
      {moral}
      {onanswer}
      {onwrong}
      next={nextAfterDrill}
    />
  {/if}
{:catch error}
  <Problem message={messageOf(error)} />
{/await}
