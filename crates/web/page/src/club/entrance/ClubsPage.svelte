<!-- /club: the clubs that this browser has been in, and making one. -->
<script lang="ts">
  import { host } from '../../api/host.svelte';
  import { hasServer } from '../../api/place';
  import Page from '../../ui/Page.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { t } from '../../words';
  import { people } from '../keys';
  import LinkField from './LinkField.svelte';
  import NewClub from './NewClub.svelte';
  import People from './People.svelte';

  let held = $state.raw(people());
  const refresh = (): unknown => (held = people());
</script>

<svelte:window onstorage={refresh} />

{#if hasServer}
  <Page title={t('title', { page: t('club') })}>
    <h1>{t('club')}</h1>
    <div class="cards">
      <section class="card padded">
        <h2>{t(held.length > 0 ? 'club-on-this-device' : 'club-join')}</h2>
        <People {held} onchange={refresh} />
        <p class="muted">{t(held.length > 0 ? 'club-shared-device' : 'club-join-about')}</p>
        <LinkField />
      </section>
      <section class="card padded">
        <h2>{t('club-start')}</h2>
        <p class="muted">{t('club-start-about')}</p>
        {#if host.host_makes_clubs}<p>{t('club-ask-host')}</p>{:else}<NewClub />{/if}
      </section>
    </div>
  </Page>
{:else}
  <Problem message={t('club-needs-server')} />
{/if}
