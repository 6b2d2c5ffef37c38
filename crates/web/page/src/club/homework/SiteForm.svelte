<!-- The static site on which a club's pupils work while its server is off. -->
<script lang="ts">
  import { t } from '../../words';
  import { Attempt } from '../attempt.svelte';
  import Refusal from '../Refusal.svelte';
  import type { ClubSession } from '../session.svelte';

  const { session, site }: { session: ClubSession; site: string | null } = $props();
  const stored = $derived(site ?? '');
  let address = $derived(stored);
  const attempt = new Attempt();

  const onsubmit = attempt.submits(async () => {
    ({ address } = await session.ask('POST clubs/{club}/homework/site', { address }));
  });
</script>

<form class="card padded" {onsubmit}>
  <h2>{t('homework-site')}</h2>
  <p class="muted">{t('homework-site-about')}</p>
  <label class="field">
    {t('homework-site-address')}
    <input
      inputmode="url"
      autocapitalize="none"
      autocomplete="off"
      spellcheck="false"
      placeholder="https://example.org/damier/"
      bind:value={address}
    />
  </label>
  <Refusal message={attempt.problem} />
  {#if address.trim() !== stored}
    <button class="primary">{t('homework-save')}</button>
  {:else if site}
    <a class="button" href={site} target="_blank" rel="noreferrer">{t('homework-site-try')}</a>
  {/if}
</form>
