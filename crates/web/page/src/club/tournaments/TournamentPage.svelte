<script lang="ts">
  import BackLink from '../../learn/sets/BackLink.svelte';
  import { route } from '../../router.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import type { SectionProps } from '../section';
  import Gone from './Gone.svelte';
  import Sheets from './Sheets.svelte';
  import { Tournament } from './tournament.svelte';
  import TournamentScreen from './TournamentScreen.svelte';

  const { session, club, id }: SectionProps & { id: string } = $props();
  // svelte-ignore state_referenced_locally
  const tournament = new Tournament(session, id);
  const { view, problem } = $derived(tournament);
</script>

{#if view && route.parts[4] === 'print'}
  <BackLink address={clubAddress(club.id, 'tournaments', id)} label={view.name} />
  <Sheets {tournament} {view} {club} />
{:else if view}
  <TournamentScreen {tournament} {view} {club} />
{:else if problem}
  <Gone {session} {club} {id} {problem} />
{:else}
  <p>{t('loading')}</p>
{/if}
