<!-- A member's club rating and finished games. -->
<script lang="ts">
  import type { PlayedGame } from '../../api/types';
  import { language } from '../../language.svelte';
  import { remembered } from '../../router.svelte';
  import { t } from '../../words';
  import Refusal from '../Refusal.svelte';
  import type { SectionProps } from '../section';
  import GameFiles from './GameFiles.svelte';
  import { gameAddress, occasionOf, pairingOf } from './naming';

  const { session, club, member }: SectionProps & { member: string } = $props();
  const page = remembered<number>('games-page', 0);
  // svelte-ignore state_referenced_locally
  const history = session.live('GET clubs/{club}/members/{id}/games', () => ({
    id: member,
    page: page.value,
  }));
  const days = $derived(new Intl.DateTimeFormat(language.tag, { dateStyle: 'medium' }));
  const changes = $derived(new Intl.NumberFormat(language.tag, { signDisplay: 'exceptZero' }));

  function detailOf({ began_at, tournament, result, room }: PlayedGame): string {
    const remark = result?.endsWith('F') ? 'club-game-forfeit' : !room && 'club-game-wooden';
    const parts = [
      days.format(began_at),
      tournament && occasionOf(tournament),
      remark && t(remark),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  function turnTo(number: number): void {
    page.value = number;
    scrollTo(0, 0);
  }
</script>

<Refusal message={history.problem} />
{#if history.value}
  {const { member: player, games, more } = $derived(history.value)}
  <section class="card padded">
    <h2>{player.name}</h2>
    {#if player.rating !== null}
      <p>
        <b>
          {t(player.provisional ? 'club-rating-so-far' : 'club-rating-is', {
            rating: String(player.rating),
          })}
        </b>
        {t('club-rating-tally', { wins: player.wins, draws: player.draws, losses: player.losses })}
      </p>
    {/if}
    <ul class="listing">
      {#each games as game (game.id)}
        <li>
          <span class="who">
            {#if game.room}
              <a href={gameAddress(club.id, game.room)}>{pairingOf(game)}</a>
            {:else}
              <span>{pairingOf(game)}</span>
            {/if}
            <span class="muted">{detailOf(game)}</span>
          </span>
          <b>{game.result?.replace('F', '').replace('-', '–')}</b>
          <span class="muted change">
            {#if game.rating_change !== null}
              <span class="unseen">{t('club-rating-column')}</span>
              {changes.format(game.rating_change)}
            {/if}
          </span>
        </li>
      {:else}
        <li class="muted">{t('club-games-none')}</li>
      {/each}
    </ul>
    {#if more || page.value > 0}
      <div class="row">
        <button class="small" disabled={page.value === 0} onclick={() => turnTo(page.value - 1)}>
          {t('club-games-newer')}
        </button>
        <button class="small" disabled={!more} onclick={() => turnTo(page.value + 1)}>
          {t('club-games-older')}
        </button>
      </div>
    {/if}
    {#if games.length > 0}<GameFiles
        {session}
        {member}
        name={`${club.name} – ${player.name}`}
      />{/if}
  </section>
{/if}

<style>
  section {
    max-width: 40rem;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  li {
    position: relative;
    gap: var(--space-2);
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .who {
    display: grid;
    flex: 1;
  }
  /* The whole row opens the game. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  li > b,
  .change {
    white-space: nowrap;
  }
  .change {
    min-width: 2.5rem;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
