<!-- For a trainer: how homework gets home. A slip for each pupil, or one link or file for all. -->
<script lang="ts">
  import type { HomeworkView } from '../../api/types';
  import { dueText } from '../../learn/sets/handout';
  import { titleOf } from '../../learn/sets/items';
  import { shareable } from '../../settings.svelte';
  import Choices from '../../ui/Choices.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { t } from '../../words';
  import Refusal from '../Refusal.svelte';
  import type { ClubSession } from '../session.svelte';
  import SiteForm from './SiteForm.svelte';
  import { homeAddress } from './take-home';
  import TakeHome from './TakeHome.svelte';

  const WAYS = ['group', 'pupil', 'slips'] as const;

  const { session, homework }: { session: ClubSession; homework: HomeworkView } = $props();
  // svelte-ignore state_referenced_locally
  const { id } = homework;
  // svelte-ignore state_referenced_locally
  const links = session.live('GET clubs/{club}/homework/{id}/links', () => ({
    id,
    server: shareable('/'),
  }));
  const title = $derived(titleOf(homework.set));
  let way = $state<(typeof WAYS)[number]>('group');
  let member = $state('');
</script>

<Refusal message={links.problem} />
{#if links.value}
  {const { site, code, pupils } = $derived(links.value)}
  {const pupil = $derived(pupils.find(({ id }) => id === member) ?? pupils[0])}
  <div class="cards">
    <section class="card padded">
      <h2>{t('homework-for-home')}</h2>
      <Choices
        legend={t('homework-way')}
        quiet
        options={WAYS}
        label={(option: string) => t(`homework-way-${option}`)}
        about={t(`homework-way-${way}-about`)}
        bind:value={way}
      />
      {#if way === 'group'}
        <TakeHome {code} {title} {site} />
      {:else if way === 'slips'}
        {#if !site}<p>{t('homework-link-needs-server')}</p>{/if}
        <button class="primary" onclick={() => print()}>{t('homework-print')}</button>
      {:else if pupil}
        <select
          aria-label={t('sets-pupil')}
          bind:value={() => pupil.id, (id: string) => (member = id)}
        >
          {#each pupils as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
        <TakeHome code={pupil.code} title={`${title} · ${pupil.name}`} {site} />
      {/if}
    </section>
    <SiteForm {session} {site} />
  </div>
  {#if way === 'slips'}
    <ul>
      {#each pupils as { id, name, code } (id)}
        <li>
          <QrCode text={shareable(homeAddress(code, site))} />
          <p><b>{name}</b><br />{title}<br />{dueText(homework.due)}</p>
          <p class="muted">{t('homework-slip')}</p>
        </li>
      {/each}
    </ul>
  {/if}
{/if}

<style>
  ul {
    --qr-width: 100%;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-3);
    border: 1px dashed var(--line);
    break-inside: avoid;
    overflow-wrap: anywhere;
  }
  @media print {
    .cards {
      display: none;
    }
    ul {
      grid-template-columns: repeat(3, 1fr);
    }
  }
</style>
