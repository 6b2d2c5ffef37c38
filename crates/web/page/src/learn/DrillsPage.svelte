<!-- /learn/drills: endless drills, of one theme or of those that are due. -->
<script lang="ts">
  import { messageOf } from '../api/client.svelte';
  import { lifetime } from '../api/lifetime';
  import { remembered, route } from '../router.svelte';
  import { currentRules } from '../settings.svelte';
  import Problem from '../ui/Problem.svelte';
  import { t } from '../words';
  import { type Posed, poseDrill, themeProblem } from './drill';
  import { drilled, progressLoaded, recordDrill } from './progress.svelte';
  import { chosenThemes, type DrillPlan, nextDrill, randomSeed } from './schedule';
  import TaskScreen from './TaskScreen.svelte';

  const rules = currentRules();
  const signal = lifetime();
  const themes = chosenThemes(rules, route.query.get('theme'));
  /** It changes with each answer, so Back finds a drill that is still open. */
  const seed = remembered<number>('seed', 0);
  seed.value ||= randomSeed();
  let drill = $state.raw<(Posed & { plan: DrillPlan }) | null>(null);
  let problem = $state(themeProblem(rules, route.query.get('theme')));

  async function advance(): Promise<void> {
    const plan = nextDrill(drilled(), themes, seed.value);
    try {
      const posed = await poseDrill(rules, plan, signal);
      drill = posed && { ...posed, plan };
    } catch (error) {
      problem = messageOf(error);
    }
  }
  void progressLoaded.then(advance);
</script>

{#if drill && !problem}
  {const { theme, level } = $derived(drill.plan)}
  {const record = $derived(drilled()[theme])}
  <!-- Among mixed drills, naming the theme would give the answer away. -->
  <TaskScreen
    subject={drill.subject}
    task={drill.task}
    heading={t(themes.length === 1 || drill.task.right !== null ? `theme-${theme}` : 'drills')}
    aside={drill.task.right === null || !record
      ? t('drill-level', { level })
      : t('drill-record', { ...record })}
    moral={t(`theme-${theme}-about`)}
    onanswer={(right: boolean) => {
      recordDrill(theme, right);
      seed.value = randomSeed();
    }}
  >
    {#snippet next()}<button class="primary" onclick={advance}>{t('next-drill')}</button>{/snippet}
  </TaskScreen>
{:else}
  <Problem message={problem} />
{/if}
