<!-- For a result whose name fits no pupil, or several: a trainer says whose it is, or its pupil does. -->
<script lang="ts">
  import { ask } from '../../api/client.svelte';
  import type { PupilWork } from '../../api/types';
  import { t } from '../../words';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';
  import { clearReport, refusal, type Report, reports } from './courier.svelte';

  const { session, club, report }: SectionProps & { report: Report } = $props();
  let member = $state('');
  const attempt = new Attempt();

  async function pupilsOf(code: string): Promise<PupilWork[]> {
    const { handout } = await ask('sets/read', { code });
    const id = handout?.homework ?? '';
    return (await session.ask('GET clubs/{club}/homework/{id}', { id })).pupils;
  }

  const onsubmit = attempt.submits(async () => {
    const sent = report;
    const request = { code: sent.code, member: member || club.you };
    const outcome = await session.ask('POST clubs/{club}/homework/results', request);
    clearReport(sent);
    reports.set(sent.code, { club: club.id, code: sent.code, outcome });
  });
</script>

<form class="row" {onsubmit}>
  {#if club.role === 'organiser'}
    {#await pupilsOf(report.code) then pupils}
      <select required aria-label={t('homework-whose')} bind:value={member}>
        <option value="">{t('homework-whose')}</option>
        {#each pupils as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      <button>{t('homework-hand-in')}</button>
    {:catch error}
      <p class="error">{refusal(error).message}</p>
    {/await}
  {:else}
    <button>{t('homework-is-mine')}</button>
  {/if}
  <Refusal message={attempt.problem} />
</form>

<style>
  select {
    max-width: 100%;
  }
</style>
