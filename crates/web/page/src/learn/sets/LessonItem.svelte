<!-- A lesson of the course as one item of a set. It is right if each of its tasks is at once. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { messageOf } from '../../api/client.svelte';
  import { lifetime } from '../../api/lifetime';
  import type { Rules, WrongAnswer } from '../../api/types';
  import Problem from '../../ui/Problem.svelte';
  import LessonScreen from '../course/LessonScreen.svelte';
  import { openLesson } from '../course/open-lesson';
  import { loadOutline } from '../course/outline';
  import RuleStep from '../course/RuleStep.svelte';

  interface Props {
    step: number;
    rules: Rules;
    aside: string;
    answered: boolean;
    onanswer: (right: boolean) => void;
    onwrong: (answer: WrongAnswer) => void;
    next: Snippet<[over: boolean]>;
  }
  const { step, rules, aside, answered, onanswer, onwrong, next: onward }: Props = $props();

  const signal = lifetime();
  const opening = untrack(() => loadOutline(rules, signal)).then(
    (stages) => stages && openLesson(stages, step, rules, signal),
  );
</script>

{#await opening}
  <Problem />
{:then opened}
  {#if opened && 'steps' in opened}
    {const lesson = $derived(opened.steps[step - 1])}
    {#if lesson}
      <RuleStep {lesson} {step} {rules} {aside} {onwrong} onsolved={() => onanswer(true)}>
        {#snippet next(solved: boolean)}
          {#if answered}{@render onward(solved)}{/if}
        {/snippet}
      </RuleStep>
    {/if}
  {:else if opened}
    <LessonScreen {...opened} {rules} {onanswer} {onwrong}>
      {#snippet wayOn()}{@render onward(true)}{/snippet}
    </LessonScreen>
  {/if}
{:catch error}
  <Problem message={messageOf(error)} />
{/await}
