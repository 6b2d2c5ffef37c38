<script lang="ts">
  import { onMount } from 'svelte';
  import { ask, pause } from '../api/client.svelte';
  import { DRILL_THEMES } from '../api/routes';
  import { chosenRules, link } from '../settings.svelte';
  import { readAll } from '../storage/store';
  import Page from '../ui/Page.svelte';
  import RulesChoice from '../ui/RulesChoice.svelte';
  import { t } from '../words';
  import { answersLoaded } from './answers.svelte';
  import CardsCard from './cards/CardsCard.svelte';
  import Course from './course/Course.svelte';
  import EndingsCard from './endings/EndingsCard.svelte';
  import { drilled } from './progress.svelte';
  import PuzzlesCard from './puzzles/PuzzlesCard.svelte';
  import { dailyPuzzle } from './puzzles/standing';
  import { levelOf, TOP_LEVEL } from './schedule';
  import ForTrainers from './sets/ForTrainers.svelte';
  import KeptHomework from './sets/KeptHomework.svelte';

  /** What arrives later would move the cards under a finger, so they wait this long for it. */
  const CARDS_WAIT_MS = 1000;

  const rules = $derived(chosenRules());
  const outline = $derived(
    Promise.all([ask('course', { rules }), answersLoaded]).then(([stages]) => stages),
  );
  const daily = $derived(dailyPuzzle(rules));
  const endings = $derived(ask('endings', {}));
  const works = readAll('homework');
  let isReady = $state(false);
  onMount(() => {
    const arrived = Promise.allSettled([outline, daily, endings, works]);
    void Promise.race([arrived, pause(CARDS_WAIT_MS)]).then(() => (isReady = true));
  });
</script>

<Page title={t('title', { page: t('learn') })} {rules}>
  <h1>{t('learn')}</h1>
  <div class="cards" style:visibility={isReady ? null : 'hidden'}>
    <div class="column">
      <KeptHomework {works} />
      <Course {outline} />
      <PuzzlesCard {daily} />
      <EndingsCard list={endings} />
    </div>
    <div class="column">
      <CardsCard />
      <section class="card padded">
        <h2>{t('drills')}</h2>
        <p class="muted">{t('drills-about')}</p>
        <a class="button" href={link('/learn/drills')}>{t('drills-start')}</a>
        <table>
          <thead class="muted">
            <tr>
              <th scope="col">{t('class-theme')}</th>
              <th scope="col">{t('drill-answers')}</th>
              <th scope="col">{t('level')}</th>
            </tr>
          </thead>
          <tbody>
            {#each DRILL_THEMES[rules] as theme (theme)}
              {const record = $derived(drilled()[theme])}
              <tr>
                <th scope="row">
                  <a href={link('/learn/drills', { theme })}>{t(`theme-${theme}`)}</a>
                </th>
                <td class="muted">
                  {record ? t('drill-record', { ...record }) : t('drill-untried')}
                </td>
                <td>
                  <progress
                    max={TOP_LEVEL}
                    value={record ? levelOf(record) : 0}
                    aria-label={t('drill-level', { level: levelOf(record) })}
                  ></progress>
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </section>
      <ForTrainers />
      <section class="card padded">
        <RulesChoice />
      </section>
    </div>
  </div>
</Page>

<style>
  th {
    padding-block: var(--space-1);
    font-weight: 400;
    text-align: left;
  }
  th + th,
  td {
    text-align: right;
    white-space: nowrap;
  }
  progress {
    width: 3.5rem;
  }
</style>
