<!-- /learn/lessons?step=N, or ?about=TOPIC for the lesson that teaches it. -->
<script lang="ts">
  import { messageOf } from '../../api/client.svelte';
  import { lifetime } from '../../api/lifetime';
  import { route } from '../../router.svelte';
  import { currentRules, link } from '../../settings.svelte';
  import Problem from '../../ui/Problem.svelte';
  import LessonScreen from './LessonScreen.svelte';
  import { type OpenedLesson, openLesson } from './open-lesson';
  import { loadOutline } from './outline';
  import RuleSteps from './RuleSteps.svelte';
  import { stepNamed } from './standing';

  const rules = currentRules();
  const signal = lifetime();

  async function open(): Promise<OpenedLesson | null> {
    const stages = await loadOutline(rules, signal);
    if (!stages || signal.aborted) return null;
    const step = stepNamed(stages, route.query);
    if (route.query.has('about')) route.rename(link('/learn/lessons', { rules, step }));
    return openLesson(stages, step, rules, signal);
  }
</script>

{#await open()}
  <Problem />
{:then opened}
  {#if opened && 'steps' in opened}
    <RuleSteps {...opened} {rules} />
  {:else if opened}
    <LessonScreen {...opened} {rules} />
  {/if}
{:catch error}
  <Problem message={messageOf(error)} />
{/await}
