<!-- What a player wants first: where to sit, with which colour, and against whom. -->
<script lang="ts">
  import type { MemberId, TournamentView } from '../../api/types';
  import { t } from '../../words';
  import { gameAddress } from '../games/naming';
  import { boardOf, hasStandings } from './seating';
  import Side from './Side.svelte';
  import { nameOf, pointsOf } from './texts';

  const { club, view, you }: { club: string; view: TournamentView; you: MemberId } = $props();
  const { round } = $derived(view);
  const seat = $derived(boardOf(view, you));
  const standing = $derived(view.standings.find(({ member }) => member === you));
  const place = $derived({ place: standing?.place ?? 0, count: view.player_count });
</script>

<section class="card padded tinted" aria-label={t('tournament-yours')} aria-live="polite">
  {#if view.finished}
    <p class="large">{t('tournament-your-final-place', place)}</p>
  {:else if seat?.black}
    {const colour = $derived(seat.white === you ? 'white' : 'black')}
    {const name = $derived(nameOf(view, seat.white === you ? seat.black : seat.white))}
    <p class="large">{t('tournament-round-board', { round, board: seat.board })}</p>
    <p><Side {colour} /> {t(`tournament-you-have-${colour}`, { name })}</p>
    {#if seat.result}
      <p>
        {t(`tournament-you-scored-${pointsOf(seat.result, colour)}`)}
        {#if hasStandings(view)}{t('tournament-your-place', place)}{/if}
      </p>
    {:else if seat.room}
      <a class="button primary" href={gameAddress(club, seat.room)}>{t('tournament-your-game')}</a>
    {:else if view.boards === 'online'}
      <p class="muted">{t('tournament-your-game-waits')}</p>
    {/if}
  {:else if standing?.withdrawn}
    <p>{t('tournament-you-withdrew')}</p>
  {:else if round === 0}
    <p>{t('tournament-you-are-entered')}</p>
  {:else}
    <p>{t(seat ? 'tournament-your-bye' : 'tournament-you-sit-out', { round })}</p>
  {/if}
</section>

<style>
  section {
    align-items: start;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  .large {
    font-size: var(--text-l);
    font-weight: 700;
  }
</style>
