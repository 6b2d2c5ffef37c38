<!-- Who did what, who has not, and which wrong answers were common. -->
<script lang="ts">
  import type { HomeworkView, PupilWork } from '../../api/types';
  import CommonMisses from '../../learn/sets/CommonMisses.svelte';
  import { dueText } from '../../learn/sets/handout';
  import { titleOf } from '../../learn/sets/items';
  import PupilMisses from '../../learn/sets/PupilMisses.svelte';
  import ResultTable from '../../learn/sets/ResultTable.svelte';
  import { rightIn } from '../../learn/sets/tally';
  import { remembered } from '../../router.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';
  import HandIn from './HandIn.svelte';
  import Previews from './Previews.svelte';
  import Reports from './Reports.svelte';

  const { session, club, homework }: SectionProps & { homework: HomeworkView } = $props();
  const { id, set, group, due, pupils } = $derived(homework);
  const chosen = remembered<string>('pupil', '');
  let isUnfolded = $state(false);
  const attempt = new Attempt();

  const totalOf = ({ given }: PupilWork): number => given.filter(Boolean).length;
  const doneBy = ({ answers }: PupilWork): number => answers.filter(Boolean).length;

  const given = $derived(pupils.filter((pupil) => totalOf(pupil) > 0));
  const begun = $derived(given.filter((pupil) => doneBy(pupil) > 0));
  const finished = $derived(begun.filter((pupil) => doneBy(pupil) >= totalOf(pupil)).length);
  const others = $derived({
    'not-begun': given.filter((pupil) => doneBy(pupil) === 0),
    'had-all': pupils.filter((pupil) => totalOf(pupil) === 0),
  });
  const pupil = $derived(begun.find(({ id }) => id === chosen.value));

  function removeResult(member: string): void {
    void attempt.run(() =>
      session.ask('POST clubs/{club}/homework/{id}/remove-result', { id, member }),
    );
  }
</script>

<Reports {session} {club} />
<section class="card padded">
  <h2>{titleOf(set)}</h2>
  <p class="muted">{group ?? t('homework-everyone')} · {dueText(due)}</p>
  <div class="row">
    <a
      class={['button', { primary: begun.length === 0 }]}
      href={clubAddress(club.id, 'homework', id, 'links')}
    >
      {t('homework-for-home')}
    </a>
    <a class="button" href={clubAddress(club.id, 'homework', id, 'edit')}>{t('homework-change')}</a>
  </div>
  <h3>{t('homework-finished-of', { finished, pupils: given.length })}</h3>
  {#if begun.length > 0}
    <ResultTable results={begun} positions={set.items.length} bind:chosen={chosen.value} />
    <p class="muted">
      {t('homework-choose-name')}
      {#if begun.some(({ given }) => given.includes(false))}{t('homework-empty-cell')}{/if}
    </p>
  {/if}
  {#each Object.entries(others) as [kind, some] (kind)}
    {#if some.length > 0}
      <p><b>{t(`homework-${kind}`)}</b> {some.map(({ name }) => name).join(', ')}</p>
    {/if}
  {/each}
  <details bind:open={isUnfolded}>
    <summary>{t('homework-content')}</summary>
    {#if isUnfolded}<Previews items={set.items} />{/if}
  </details>
</section>
{#if pupil}
  {#key pupil.id}
    <section class="card padded">
      <h2><bdi>{pupil.name}</bdi></h2>
      <p aria-live="polite">
        {t('homework-pupil-score', {
          right: rightIn(pupil),
          done: doneBy(pupil),
          total: totalOf(pupil),
          day: pupil.handed_in_at ?? 0,
        })}
      </p>
      <PupilMisses {set} {pupil} />
      <Confirm
        label={t('sets-remove-result')}
        sure={t('forget-confirm')}
        onconfirm={() => removeResult(pupil.id)}
      />
      <Refusal message={attempt.problem} />
    </section>
  {/key}
{/if}
<CommonMisses {set} results={begun} />
{#if finished < given.length}<HandIn {session} {club} />{/if}

<style>
  h2,
  p {
    overflow-wrap: anywhere;
  }
</style>
