<!-- What became of the links that were just pasted or opened. Those that were refused come first. -->
<script lang="ts">
  import { ask, Refused } from '../../api/client.svelte';
  import { t } from '../../words';
  import type { SectionProps } from '../section';
  import { clearReport, isUnreachable, type Report, reports } from './courier.svelte';
  import WhoseResult from './WhoseResult.svelte';

  const { session, club }: SectionProps = $props();
  const isRefused = ({ outcome }: Report): number => Number(outcome instanceof Refused);
  const shown = $derived(
    [...reports.values()]
      .filter((report) => report.club === club.id)
      .sort((a, b) => isRefused(b) - isRefused(a)),
  );

  /** As far as a refused link can be read. */
  async function nameIn(code: string): Promise<string> {
    const link = await ask('sets/read', { code }).catch(() => null);
    return [link?.result?.name, link?.set.title].filter(Boolean).join(' · ');
  }

  function messageIn({ number }: Report, { message }: Refused): string {
    return number ? t('sets-bad-link', { number, message }) : message;
  }

  /** What is still on its way stays. */
  function close(): void {
    for (const report of shown)
      if (isUnreachable(report.outcome)) reports.delete(report.code);
      else clearReport(report);
  }
</script>

<div role="status" class={{ unseen: shown.length === 0 }}>
  {#if shown.length > 0}
    <section class={['card padded', { tinted: !shown.some(isRefused) }]}>
      {#each shown as report (report.code)}
        {const { code, outcome } = $derived(report)}
        {#if !(outcome instanceof Refused)}
          <p>
            ✓ <b>{outcome.name} · {outcome.title}</b>
            <br />{t(outcome.new ? 'homework-taken' : 'homework-taken-before', {
              done: outcome.done,
              total: outcome.total,
              right: outcome.right,
            })}
          </p>
        {:else}
          <p class={{ error: !isUnreachable(outcome) }}>
            {#await nameIn(code) then name}{#if name}<b>{name}</b><br />{/if}{/await}
            {#if isUnreachable(outcome)}{t('homework-waiting')}{:else}✗ {messageIn(
                report,
                outcome,
              )}{/if}
          </p>
          {#if outcome.reason === 'unknown_pupil'}<WhoseResult {session} {club} {report} />{/if}
        {/if}
      {/each}
      <div class="row"><button class="small" onclick={close}>{t('close')}</button></div>
    </section>
  {/if}
</div>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
