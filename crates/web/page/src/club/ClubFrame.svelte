<!-- A club's name and sections, around the one in view. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { route } from '../router.svelte';
  import Page from '../ui/Page.svelte';
  import Problem from '../ui/Problem.svelte';
  import { t } from '../words';
  import { clubAddress } from './address';
  import type { SectionProps } from './section';
  import type { ClubSession } from './session.svelte';

  interface Section {
    /** The part of the address after the club's id. */
    part: string;
    /** Whether members have no link to it. */
    forOrganisers?: boolean;
    Content?: Component<SectionProps>;
  }

  const SECTIONS: Section[] = [
    {
      part: '',
    },
    {
      part: 'tournaments',
    },
    {
      part: 'homework',
    },
    {
      part: 'members',
      forOrganisers: true,
    },
    {
      part: 'settings',
      forOrganisers: true,
    },
  ];

  const { session }: { session: ClubSession } = $props();
  // svelte-ignore state_referenced_locally
  const club = session.live('GET clubs/{club}', () => ({}));
  const current = SECTIONS.find(({ part }) => part === (route.parts[2] ?? ''));
  const linked = $derived(
    SECTIONS.filter(({ forOrganisers }) => !forOrganisers || club.value?.role === 'organiser'),
  );
</script>

{#if !current}
  <Problem message={t('no-such-page')} />
{:else if club.value}
  <Page title={club.value.name} rules={club.value.rules}>
    <header class="column">
      <h1>{club.value.name}</h1>
      <nav class="row" aria-label={t('club-sections')}>
        {#each linked as { part } (part)}
          <a
            class="button chip"
            href={clubAddress(club.value.id, part)}
            aria-current={part === current.part && 'page'}
          >
            {t(`club-section-${part || 'lobby'}`)}
          </a>
        {/each}
      </nav>
    </header>
    {#if current.Content}<current.Content {session} club={club.value} />{/if}
  </Page>
{:else}
  <Problem message={club.problem} />
{/if}

<style>
  h1 {
    overflow-wrap: anywhere;
  }
  nav {
    gap: var(--space-2) var(--space-1);
  }
  a {
    min-height: 2.5rem;
  }
  [aria-current='page'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  @media print {
    header {
      display: none;
    }
  }
</style>
