<!-- The club's tournaments: the list, the form at /new, and one at /ID or /ID/print. -->
<script lang="ts">
  import { route } from '../../router.svelte';
  import type { SectionProps } from '../section';
  import NewTournament from './NewTournament.svelte';
  import TournamentList from './TournamentList.svelte';
  import TournamentPage from './TournamentPage.svelte';

  const { session, club }: SectionProps = $props();
  const id = route.parts[3];
</script>

{#if id === 'new' && club.role === 'organiser'}
  <NewTournament {session} {club} />
{:else if id && id !== 'new'}
  <TournamentPage {session} {club} {id} />
{:else}
  <TournamentList {session} {club} />
{/if}
