<!-- A club's name and sections, around the one in view. -->
<script lang="ts" module>
  import type { ClubView } from '../api/types';

  /** The last answer, so that the frame stays in view from one section to the next. */
  let latest: { token: string; view: ClubView } | null = null;
</script>

<script lang="ts">
  import type { Component } from 'svelte';
  import { route } from '../router.svelte';
  import Page from '../ui/Page.svelte';
  import Problem from '../ui/Problem.svelte';
  import { t } from '../words';
  import { clubAddress, personalAddress } from './address';
  import NotIn from './entrance/NotIn.svelte';
  import You from './entrance/You.svelte';
  import { openNewGames } from './games/arrivals.svelte';
  import RatingsSection from './games/RatingsSection.svelte';
  import HomeworkSection from './homework/HomeworkSection.svelte';
  import { heldKey, keepVisit, spareFor } from './keys';
  import Challenges from './lobby/Challenges.svelte';
  import Lobby from './lobby/Lobby.svelte';
  import MembersSection from './members/MembersSection.svelte';
  import type { SectionProps } from './section';
  import type { ClubSession } from './session.svelte';
  import SettingsSection from './settings/SettingsSection.svelte';
  import Tournaments from './tournaments/Tournaments.svelte';

  interface Section {
    /** The part of the address after the club's id. */
    part: string;
    /** Whether it is closed to members. */
    forOrganisers?: boolean;
    /** The section that leads to it, if it has no link of its own. */
    under?: string;
    Content?: Component<SectionProps>;
  }

  const SECTIONS: Section[] = [
    {
      part: '',
      Content: Lobby,
    },
    {
      part: 'ratings',
      under: '',
      Content: RatingsSection,
    },
    {
      part: 'tournaments',
      Content: Tournaments,
    },
    {
      part: 'homework',
      Content: HomeworkSection,
    },
    {
      part: 'members',
      forOrganisers: true,
      Content: MembersSection,
    },
    {
      part: 'settings',
      forOrganisers: true,
      Content: SettingsSection,
    },
  ];

  const { session }: { session: ClubSession } = $props();
  // svelte-ignore state_referenced_locally
  const asked = session.live('GET clubs/{club}', () => ({}));
  const club = $derived(asked.value ?? (latest?.token === session.key.token ? latest.view : null));
  const current = SECTIONS.find(({ part }) => part === (route.parts[2] ?? ''));
  const linked = $derived(
    SECTIONS.filter(({ forOrganisers }) => !forOrganisers || club?.role === 'organiser'),
  );

  // svelte-ignore state_referenced_locally
  openNewGames(session, () => club?.you ?? null);

  $effect(() => {
    const { key } = session;
    if (asked.value) {
      latest = { token: key.token, view: asked.value };
      if (heldKey(key)) keepVisit(key, asked.value);
    } else if (asked.problem) {
      latest = null;
      const spare = spareFor(key);
      if (spare) route.go(personalAddress(spare), { replace: true });
    }
  });
</script>

{#if !current}
  <Problem message={t('no-such-page')} />
{:else if asked.problem}
  <NotIn club={session.key.club} problem={asked.problem} refused={session.key.token} />
{:else if club}
  {const title = $derived(t(`club-section-${current.part || 'lobby'}`))}
  <Page title="{title} · {club.name}" rules={club.rules}>
    <header class="column">
      <h1>{club.name}</h1>
      <You {session} {club} />
      <nav class="row" aria-label={t('club-sections')}>
        {#each linked.filter(({ under }) => under === undefined) as { part } (part)}
          <a
            class="button small"
            href={clubAddress(club.id, part)}
            aria-current={part === (current.under ?? current.part) && 'page'}
          >
            {t(`club-section-${part || 'lobby'}`)}
          </a>
        {/each}
      </nav>
    </header>
    <Challenges {session} you={club.you} />
    {#if !linked.includes(current)}
      <p role="status">{t('club-organisers-only')}</p>
    {:else if current.Content}
      <current.Content {session} {club} />
    {/if}
  </Page>
{:else}
  <Problem />
{/if}

<style>
  h1 {
    margin-bottom: calc(-1 * var(--space-2));
    overflow-wrap: anywhere;
  }
  nav {
    gap: 0;
    box-shadow: inset 0 -1px var(--line);
  }
  a {
    flex: 1 1 auto;
    max-width: 9rem;
    min-height: 2.75rem;
    padding-inline: var(--space-0);
    border-width: 3px 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
  }
  [aria-current='page'] {
    border-bottom-color: currentColor;
    color: var(--accent);
  }
  @media (width < 24rem) {
    a {
      font-size: var(--text-xs);
    }
  }
  @media print {
    header {
      display: none;
    }
  }
</style>
