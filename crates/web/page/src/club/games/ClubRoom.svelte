<!-- A club's game, to play or to watch. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Colour, RoomUpdate } from '../../api/types';
  import { opponent } from '../../board/pieces';
  import { Room } from '../../room/room.svelte';
  import RoomGame from '../../room/RoomGame.svelte';
  import { route } from '../../router.svelte';
  import Action from '../../ui/Action.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { t } from '../../words';
  import { clubAddress } from '../address';
  import { Attempt } from '../attempt.svelte';
  import { heldKey } from '../keys';
  import Challenges from '../lobby/Challenges.svelte';
  import Refusal from '../Refusal.svelte';
  import type { ClubSession } from '../session.svelte';
  import { noteOpened, openNewGames } from './arrivals.svelte';
  import EnteredResult from './EnteredResult.svelte';
  import { gameAddress, occasionOf, pairingOf } from './naming';

  /** Time to take in a result, before a game that was waiting opens. */
  const RESULT_MS = 3000;

  const props: { session: ClubSession; id: string } = $props();
  const { session, id } = untrack(() => props);
  const { key, connection } = session;
  const member = heldKey(key)?.member ?? '';
  const room = new Room(id, key.token, { isOfClub: true });
  onDestroy(() => room.close());
  session.follow();
  noteOpened(id, member);

  const isPlaying = $derived(!room.problem && (!room.state || isInPlay(room.state)));
  let isFree = $state(false);
  let hasPlayed = false;
  $effect(() => {
    if (room.state?.you && isPlaying) hasPlayed = true;
  });
  $effect(() => {
    if (isPlaying) return;
    const timer = setTimeout(() => (isFree = true), hasPlayed ? RESULT_MS : 0);
    return () => clearTimeout(timer);
  });
  openNewGames(session, () => (isFree ? member : null));

  const place = $derived(room.state?.club?.tournament ?? null);
  const home = $derived(clubAddress(key.club, ...(place ? ['tournaments', place.id] : [])));
  const waiting = $derived(connection.games.find((game) => game.id !== id));
  const rematch = new Attempt();

  function isInPlay({ you, game }: RoomUpdate): boolean {
    return you !== null && !game.result;
  }

  function challengeAgain({ club, clock }: RoomUpdate, you: Colour): void {
    const colour = opponent(you);
    const control = clock && { initial: clock.initial, increment: clock.increment };
    const terms = { opponent: club?.[colour] ?? '', colour, clock: control };
    void rematch.run(() => session.ask('POST clubs/{club}/challenges', terms));
  }
</script>

{#if room.state && !room.problem}
  {const update = $derived(room.state)}
  {const { you, game, players } = $derived(update)}
  <RoomGame {room} state={update} club={{ notes, questions, wayOn, wayBack, rematch: again }} />

  {#snippet notes()}
    {#if waiting}
      <p>
        <a href={gameAddress(key.club, waiting.id)}>
          {t('club-game-waiting', { pairing: pairingOf(waiting) })}
        </a>
      </p>
    {/if}
    <Refusal message={rematch.problem} />
    {#if place}
      {#if game.result}<EnteredResult {session} {place} own={game.result} />{/if}
      {#if game.result?.reason === 'abandoned' && game.plies.length < 2}
        <p class="muted">{t('club-game-forfeited')}</p>
      {/if}
      <p class="muted">{occasionOf(place)}</p>
    {/if}
  {/snippet}
  {#snippet questions()}
    {#if !isInPlay(update)}<Challenges {session} you={member} />{/if}
  {/snippet}
  {#snippet wayOn()}
    <a class="button primary" href={home}>{t(place ? 'to-tournament' : 'to-lobby')}</a>
  {/snippet}
  {#snippet wayBack()}
    {#if !game.result}
      <Action
        icon="back"
        label={t(place ? 'to-tournament' : 'to-lobby')}
        onclick={() => route.go(home)}
      />
    {/if}
  {/snippet}
  {#snippet again()}
    {#if you && !place && players[opponent(you)].name && connection.challenges.length === 0}
      <button aria-disabled={rematch.busy} onclick={() => challengeAgain(update, you)}>
        {t('rematch')}
      </button>
    {/if}
  {/snippet}
{:else}
  <Problem message={room.problem} />
{/if}
