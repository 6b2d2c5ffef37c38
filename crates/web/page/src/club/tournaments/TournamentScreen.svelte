<!-- A tournament for a member, and with its controls for an organiser. -->
<script lang="ts">
  import type { ClubView } from '../../api/types';
  import { remembered } from '../../router.svelte';
  import Choices from '../../ui/Choices.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import WallLink from '../wall/WallLink.svelte';
  import CrossTable from './CrossTable.svelte';
  import Manage from './Manage.svelte';
  import NextStep from './NextStep.svelte';
  import Players from './Players.svelte';
  import Rounds from './Rounds.svelte';
  import Standings from './Standings.svelte';
  import { kindOf, progressOf, winnersOf } from './texts';
  import type { Tab, TournamentProps } from './tournament.svelte';
  import YourBoard from './YourBoard.svelte';

  const TABS: Tab[] = ['pairings', 'standings', 'cross'];

  const { tournament, view, club }: TournamentProps & { club: ClubView } = $props();
  const organises = $derived(club.role === 'organiser');
  const tabs = $derived<Tab[]>(organises ? [...TABS, 'players'] : TABS);
  const tab = remembered<Tab>('tab', firstTab());
  /** 0 follows the latest. */
  const round = remembered<number>('round', 0);
  let dialog = $state<'manage' | 'wall' | null>(null);

  function firstTab(): Tab {
    if (view.round === 0 && organises) return 'players';
    return view.finished ? 'standings' : 'pairings';
  }

  function show(shown: Tab): void {
    tab.value = shown;
    round.value = 0;
  }
</script>

{#snippet sheets()}<a
    class="button small"
    href={clubAddress(club.id, 'tournaments', view.id, 'print')}
  >
    {t('tournament-print')}
  </a>{/snippet}

<header>
  <div>
    <h2>{view.name}</h2>
    <p class="muted">{progressOf(view)} · {kindOf(view)}</p>
  </div>
  {#if organises}<div class="row">
      {@render sheets()}
      <button class="small" onclick={() => (dialog = 'wall')}>{t('wall')}</button>
      <button class="small" onclick={() => (dialog = 'manage')}>{t('more')}</button>
    </div>{/if}
</header>

{#if club.you && view.players.some(({ member }) => member === club.you)}
  <!-- On wooden boards it would move an organiser's rows with each result. -->
  {#if !organises || view.boards === 'online'}<YourBoard
      club={club.id}
      {view}
      you={club.you}
    />{/if}
{/if}
{#if view.finished && !organises}<p><b>{winnersOf(view)}</b></p>{/if}

<Choices
  legend={t('tournament-tabs')}
  quiet
  options={tabs}
  label={(option: Tab) => t(`tournament-tab-${option}`)}
  bind:value={tab.value}
/>
{#if tab.value === 'standings'}
  <div class="card"><Standings {view} you={club.you} /></div>
{:else if tab.value === 'cross'}
  <div class="card"><CrossTable {tournament} {view} you={club.you} /></div>
{:else if tab.value === 'players' && organises}
  <Players {tournament} {view} />
{:else}
  <Rounds {tournament} {view} you={club.you} {organises} bind:chosen={round.value} />
{/if}

{#if organises}<NextStep
    {tournament}
    {view}
    tab={tab.value}
    showsLatest={round.value === 0}
    {show}
  />{:else}<div class="row">{@render sheets()}</div>{/if}

{#if dialog === 'wall'}
  <WallLink session={tournament.session} tournament={view.id} onclose={() => (dialog = null)} />
{:else if dialog === 'manage'}
  <Manage {tournament} {view} onclose={() => (dialog = null)} />
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: space-between;
    gap: var(--space-2) var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
