<!-- Takes pasted links of results, whole mails included. -->
<script lang="ts">
  import { Refused, withRetry } from '../../api/client.svelte';
  import { lifetime } from '../../api/lifetime';
  import { linksIn, MOST_LINKS } from '../../learn/sets/links';
  import { t } from '../../words';
  import { askClub } from '../ask';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';
  import { refusal, type Report, reports } from './courier.svelte';

  const { session, club }: SectionProps = $props();
  const signal = lifetime();
  const who = $derived(club.role === 'organiser' ? 'trainer' : 'pupil');
  let text = $state('');
  const attempt = new Attempt();

  async function handInAll(): Promise<void> {
    const codes = linksIn(text);
    if (codes.length > MOST_LINKS)
      throw new Refused('too_many', t('sets-too-many-links', { most: MOST_LINKS }));
    const all: Report[] = [];
    for (const [index, code] of codes.entries()) {
      const asking = (): Promise<Report['outcome']> =>
        askClub(session.key, 'POST clubs/{club}/homework/results', { code }, signal);
      const outcome = await withRetry(asking, signal).catch(refusal);
      if (!outcome) return;
      all.push({ club: club.id, code, outcome, ...(codes.length > 1 && { number: index + 1 }) });
    }
    // A reply may quote the homework's own link below the result.
    const results = all.filter(
      ({ outcome }) => !(outcome instanceof Refused && outcome.reason === 'no_result'),
    );
    for (const report of results.length > 0 ? results : all) reports.set(report.code, report);
    text = '';
    session.changes += 1;
    scrollTo(0, 0);
  }
</script>

<form class="card padded" onsubmit={attempt.submits(handInAll)}>
  <h2>{t(`homework-paste-${who}`)}</h2>
  <label class="column">
    <span class="muted">{t(`homework-paste-${who}-about`)}</span>
    <textarea
      rows="2"
      autocomplete="off"
      spellcheck="false"
      readonly={attempt.busy}
      bind:value={text}></textarea>
  </label>
  <Refusal message={attempt.problem} />
  <button disabled={text.trim() === ''} aria-busy={attempt.busy}>{t('homework-hand-in')}</button>
</form>
