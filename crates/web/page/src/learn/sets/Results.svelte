<!-- All the results of one set that have been opened in this browser. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { hasServer } from '../../api/place';
  import type { OpenedLink } from '../../api/types';
  import { remembered, route } from '../../router.svelte';
  import type { SetWork } from '../../storage/records';
  import { remove, watch } from '../../storage/store';
  import Confirm from '../../ui/Confirm.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../../words';
  import BackLink from './BackLink.svelte';
  import CommonMisses from './CommonMisses.svelte';
  import { titleOf } from './items';
  import { addressOf } from './links';
  import OpenLink from './OpenLink.svelte';
  import PupilMisses from './PupilMisses.svelte';
  import { keepResult, resultId, resultsOf } from './results';
  import ResultTable from './ResultTable.svelte';
  import { rightIn } from './tally';

  const { opened }: { opened: OpenedLink } = $props();
  const { set, code, handout } = untrack(() => opened);
  const { rules, items } = set;
  const chosen = remembered<string>('pupil', untrack(() => keepResult(opened)) ?? '');

  let results = $state.raw<SetWork[] | null>(null);
  const pupil = $derived(results?.find((result) => resultId(result) === chosen.value));
  const rows = $derived((results ?? []).map((result) => ({ ...result, id: resultId(result) })));

  async function load(): Promise<void> {
    results = await resultsOf(code);
  }
  void load();
  onDestroy(watch('result', null, () => void load()));

  /** The address goes too, or a reload would bring the result back. */
  function forget(): void {
    remove('result', chosen.value);
    route.rename(addressOf('result', { code, rules }));
    void load();
  }
</script>

<Page title={t('title', { page: titleOf(set) })} {rules}>
  <BackLink />
  <h1>{titleOf(set)}</h1>
  {#if handout}
    <p class="card padded tinted">{t(hasServer ? 'homework-needs-link' : 'homework-needs-club')}</p>
  {/if}
  {#if results}
    <section class="card padded">
      <h2>{t('sets-results-count', { count: results.length })}</h2>
      {#if results.length > 0}
        <ResultTable results={rows} positions={items.length} bind:chosen={chosen.value} />
      {/if}
      <p class="muted">{t('sets-results-about')}</p>
      <OpenLink />
    </section>
  {/if}
  {#if pupil}
    {const { name, answers, started } = $derived(pupil)}
    {#key chosen.value}
      <section class="card padded">
        <h2><bdi>{name || t('sets-nameless')}</bdi></h2>
        <p role="status">
          {t(answers.length < items.length ? 'sets-pupil-score-so-far' : 'sets-pupil-score', {
            right: rightIn(pupil),
            done: answers.length,
            total: items.length,
            day: started * 1000,
          })}
        </p>
        <PupilMisses {set} {pupil} />
        <Confirm label={t('sets-remove-result')} sure={t('forget-confirm')} onconfirm={forget} />
      </section>
    {/key}
  {/if}
  <CommonMisses {set} results={rows} />
</Page>

<style>
  h1,
  h2 {
    overflow-wrap: anywhere;
  }
</style>
