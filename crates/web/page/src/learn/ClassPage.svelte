<!-- /learn/class: the same ten drills for everyone who has the link, and a closing score. -->
<script lang="ts">
  import { messageOf } from '../api/client.svelte';
  import { lifetime } from '../api/lifetime';
  import { route } from '../router.svelte';
  import { currentRules, link } from '../settings.svelte';
  import { load, save } from '../storage.svelte';
  import Page from '../ui/Page.svelte';
  import Problem from '../ui/Problem.svelte';
  import { t } from '../words';
  import { type Posed, poseDrill } from './drill';
  import { chosenThemes, classDrills } from './schedule';
  import TaskScreen from './TaskScreen.svelte';

  const [rules, signal, seed] = [currentRules(), lifetime(), route.query.get('seed') ?? ''];
  const themes = chosenThemes(rules, route.query.get('theme'));
  const plans = classDrills(themes, Number(seed));
  const key = `class.${[rules, seed, ...themes].join('.')}`;

  let answers = $state.raw(load<boolean[]>(key) ?? []);
  let drill = $state.raw<(Posed & { index: number }) | null>(null);
  let problem = $state(/^\d{1,9}$/.test(seed) ? null : t('class-bad-link'));

  function record(all: boolean[]): void {
    answers = all;
    save(key, all);
  }

  async function advance(): Promise<void> {
    const index = answers.length;
    const plan = plans[index];
    try {
      const posed = plan && (await poseDrill(rules, plan, signal));
      drill = posed ? { ...posed, index } : null;
    } catch (error) {
      problem ??= messageOf(error);
    }
  }

  function startAfresh(): void {
    record([]);
    void advance();
  }
  void advance();
</script>

{#if drill && !problem}
  {const { index } = $derived(drill)}
  <TaskScreen
    subject={drill.subject}
    task={drill.task}
    heading={t('class-drill', { index: index + 1, total: plans.length })}
    aside={t('drill-record', { right: answers.filter(Boolean).length, seen: answers.length })}
    moral={t(`theme-${plans[index]?.theme ?? 'longest'}-about`)}
    onanswer={(right: boolean) => {
      record([...answers, right]);
    }}
  >
    {#snippet next()}
      <button class="primary" onclick={advance}>
        {t(answers.length < plans.length ? 'next-drill' : 'class-see-score')}
      </button>
    {/snippet}
  </TaskScreen>
{:else if answers.length === plans.length && !problem}
  <Page title={t('title', { page: t('class') })}>
    <section class="card">
      <h1 role="status">
        {t('class-score', { right: answers.filter(Boolean).length, total: plans.length })}
      </h1>
      <ol>
        {#each plans as { theme }, index (index)}
          <li>
            {t(`theme-${theme}`)}
            <b class={answers[index] ? 'good' : 'error'}>
              {t(answers[index] ? 'class-right' : 'class-missed')}
            </b>
          </li>
        {/each}
      </ol>
      <button class="primary" onclick={startAfresh}>{t('class-afresh')}</button>
      <a class="button" href={link('/learn')}>{t('class-go-on')}</a>
    </section>
  </Page>
{:else}
  <Problem message={problem} />
{/if}

<style>
  section {
    gap: 0.75rem;
    width: min(100%, 28rem);
    margin-inline: auto;
    padding: 1.25rem;
  }
  ol {
    margin: 0;
    padding-left: 1.75rem;
    line-height: 1.8;
  }
  b {
    float: right;
  }
  .good {
    color: var(--good);
  }
</style>
