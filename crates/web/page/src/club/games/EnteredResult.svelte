<!-- Says so when a tournament counts another result than the game's own. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ResultView, TournamentPlace } from '../../api/types';
  import { t } from '../../words';
  import type { ClubSession } from '../session.svelte';

  const SCORES = { white: '2-0', black: '0-2', draw: '1-1' };

  const props: { session: ClubSession; place: TournamentPlace; own: ResultView } = $props();
  const { session, place, own } = untrack(() => props);
  const tournament = session.live('GET tournaments/{id}', () => ({ id: place.id }));
  const board = $derived(tournament.value?.rounds[place.round - 1]?.[place.board - 1]);
  const result = $derived(board?.result?.replace('F', ''));
  const played = own.reason === 'aborted' ? null : SCORES[own.winner ?? 'draw'];
</script>

{#if result && result !== played}<p>{t('club-game-decided', { result })}</p>{/if}
