<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Colour, Offer, RoomUpdate } from '../api/types';
  import { opponent } from '../board/pieces';
  import { clockText } from '../game/clock';
  import GameScreen from '../game/GameScreen.svelte';
  import type { Player } from '../game/match';
  import { GameController } from '../game/controller.svelte';
  import { route } from '../router.svelte';
  import { link, settings } from '../settings.svelte';
  import Action from '../ui/Action.svelte';
  import { question } from '../ui/question.svelte';
  import { t } from '../words';
  import Chat from './Chat.svelte';
  import FirstMove from './FirstMove.svelte';
  import Invitation from './Invitation.svelte';
  import OtherSeat from './OtherSeat.svelte';
  import Questions from './Questions.svelte';
  import { CLAIM_COUNTDOWN_MS, OFFERS, RoomMatch } from './room-match.svelte';
  import type { Room } from './room.svelte';
  import { seatAddress, seatsIn, takeRematchSeat } from './seats';
  import Share from './Share.svelte';

  const TICK_MS = 100;

  interface Props {
    room: Room;
    state: RoomUpdate;
    /** What a club's room has in place of sharing and rematches. */
    club?: Record<'notes' | 'questions' | 'wayOn' | 'wayBack' | 'rematch', Snippet>;
  }
  const { room, state: update, club }: Props = $props();
  const match = untrack(() => new RoomMatch(room, () => update));
  const game = new GameController(match);
  const { board } = game;
  const { you, players, clock, offers, score, rematch } = $derived(update);
  const over = $derived(match.view.result !== null);
  const hasScore = $derived(!club && score.white + score.black + score.draws > 0);
  const inPlay = $derived(!over && !match.seatFree);
  /** With a late move on the board, an offer would be about a position that the server lacks. */
  const mayOffer = $derived(inPlay && !room.moveIsLate);
  const policy = $derived(update.club?.policy);
  const firstMove = $derived(update.club?.first_move);
  const wayOut = $derived(match.seatFree || update.can_abort ? 'abort' : 'resign');

  let sharing = $state(false);
  let pressed = $state<'abort' | 'resign' | null>(null);
  /** What the person is being asked to confirm. */
  const leaving = $derived(pressed === wayOut && !over ? wayOut : null);
  let chatting = $state(false);
  const theirLines = $derived(room.chat.filter(({ by }) => by !== you));
  const { linesRead } = $derived(room);
  const reading = $derived(chatting && !board.explorer);
  const unread = $derived(settings.muted || reading ? [] : theirLines.slice(linesRead));

  let now = $state(0);
  const elapsed = $derived(Math.max(0, (room.downSince ?? now) - room.receivedAt));
  const ticking = $derived(
    !over && (match.running !== null || update.claim_in_ms !== null || !!firstMove),
  );
  /** Out of contact, it is this player who is away. In an outage, nobody is. */
  const absenceCounts = $derived(room.contact === 'made' && !match.clocksHeld);
  const claimIn = $derived(absenceCounts ? (update.claim_in_ms ?? Infinity) - elapsed : Infinity);
  const claimable = $derived(claimIn <= 0);
  const asking = $derived(
    leaving !== null ||
      (you !== null && Object.values(offers).some(Boolean)) ||
      claimIn <= CLAIM_COUNTDOWN_MS,
  );

  function remarkOn(colour: Colour): string | undefined {
    const { seated, present } = players[colour];
    if (room.contact === 'lost' && match.timed === colour) return t('clock-unconfirmed');
    return seated && !present && (!over || offers.rematch) ? t('away') : undefined;
  }

  function player(colour: Colour): Player {
    const { seated, name } = players[colour];
    const counted = clock?.running === colour ? elapsed : 0;
    const running = match.running === colour;
    return {
      name: seated ? (name ?? (colour === you ? t('you') : match.nameOf(colour))) : t('free-seat'),
      remark: remarkOn(colour),
      clock: clock ? { ms: clock[`${colour}_ms`] - counted, running } : undefined,
    };
  }

  const bars = $derived({ white: player('white'), black: player('black') });

  function scoreLine(first: Colour): string {
    const points = (colour: Colour): number => score[colour] + score.draws / 2;
    const second = opponent(first);
    const names = { first: you ? t('you') : match.nameOf(first), second: match.nameOf(second) };
    return t('score', { ...names, ours: points(first), theirs: points(second) });
  }

  /** Only Accept answers the opponent's offer. */
  function offer(kind: Offer): void {
    const moves = policy?.moves_before_draw ?? 0;
    if (kind === 'draw' && match.view.plies.length < 2 * moves)
      board.notify({ words: () => t('draw-not-yet', { moves }) });
    else if (offers[kind] === null) room.send({ type: 'offer', offer: kind });
    else
      board.notify({
        words: () => t('answer-first'),
        wrong: true,
        holds: () => offers[kind] !== null,
      });
  }

  function goToRematch(id: string): void {
    const { rules } = match.view;
    const seats = seatsIn(room.id).filter(({ colour }) => colour);
    const own = seats
      .map((seat) => takeRematchSeat(seat, id))
      .find(({ token }) => token === room.token);
    route.go(own ? seatAddress(own, rules) : link(`/room/${id}`, { rules }));
  }

  $effect(() => {
    if (!ticking) return;
    const timer = setInterval(() => (now = performance.now()), TICK_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    const { refusal } = room;
    if (refusal) untrack(() => board.notify({ ...refusal, wrong: true }));
  });

  $effect(() => {
    const { erasure } = room;
    if (erasure === 'asked' || erasure === 'done')
      untrack(() => board.notify({ words: () => t(`erase-${club ? 'chat-' : ''}${erasure}`) }));
  });

  $effect(() => {
    const { length } = theirLines;
    // Fewer than were read: their writer has erased them.
    const isNews = length < linesRead || (length > linesRead && (reading || settings.muted));
    if (isNews) untrack(() => (room.linesRead = length));
  });

  $effect(() => {
    if (!you) return;
    const name = match.nameOf(opponent(you));
    const theirs = OFFERS.filter((kind) => offers[kind] === opponent(you));
    const sentences = theirs.map((kind) => t(`offered-${kind}`, { name }));
    if (claimable) sentences.push(t('opponent-gone', { name }));
    question.text = sentences.join(' ');
    return () => (question.text = '');
  });

  let before = untrack(() => update);
  $effect(() => {
    const [was, is] = [before, update];
    before = is;
    untrack(() => {
      const friend = you && was.you && opponent(you);
      if (friend && !was.players[friend].seated && is.players[friend].seated) {
        board.announce({ words: () => t('friend-joined', { name: match.nameOf(friend) }) });
      }
      if (is.game.plies.length < was.game.plies.length)
        board.announce({ words: () => t('taken-back') });
      const unchanged =
        is.game.fen === was.game.fen && !is.rematch && !is.game.result === !was.game.result;
      const [dropped] = OFFERS.filter((kind) => was.offers[kind] && !is.offers[kind]);
      if (you && dropped && unchanged)
        board.announce({
          words: () => t(`dropped-${dropped}`),
          holds: () => !OFFERS.some((kind) => offers[kind]),
        });
    });
  });

  // Only a rematch that is agreed while the room is open is followed: an old game can be looked at.
  const rematchAtOpening = untrack(() => rematch);
  $effect(() => {
    const id = rematch;
    if (id && !rematchAtOpening) untrack(() => goToRematch(id));
  });
</script>

<GameScreen
  {game}
  title={t(game.mayMove && inPlay ? 'title-your-move' : club ? 'club-game' : 'mode-friend')}
  players={bars}
  heading={{
    names: { white: players.white.name ?? '?', black: players.black.name ?? '?' },
    day: new Date(update.club?.began_at ?? Date.now()),
  }}
  pdn={() => room.pdn()}
  crowded={match.seatFree || asking || !!firstMove}
  rematch={club?.rematch}
  sheet={chatting && update.chat ? chat : undefined}
>
  {#snippet tally()}
    {#if hasScore}<span class="muted">{scoreLine(you ?? 'white')}</span>{/if}
  {/snippet}
  {#snippet next()}
    {#if club}
      {@render club.wayOn()}
    {:else if rematch}
      <button class="primary" onclick={() => goToRematch(rematch)}>{t('go-to-rematch')}</button>
    {:else if you && !players[opponent(you)].seated}
      <a class="button primary" href={link('/')}>{t('go-home')}</a>
    {:else if you && !offers.rematch}
      <button class="primary" onclick={() => offer('rematch')}>{t('rematch')}</button>
    {/if}
  {/snippet}
  {#snippet questions()}
    <Questions {match} open={asking} {claimIn} {leaving} onstay={() => (pressed = null)} />
    {@render club?.questions()}
  {/snippet}
  {#snippet extras()}
    <OtherSeat {room} />
    {#if firstMove}
      <FirstMove {match} ms={firstMove.ms - (firstMove.running ? elapsed : 0)} />
    {/if}
    {@render club?.notes()}
    {#if match.clocksHeld}<p class="muted">{t('clocks-held')}</p>{/if}
    {#if match.seatFree}
      {#if !leaving && !chatting && (!board.notice || !you)}<Invitation
          {match}
          onshare={() => (sharing = true)}
        />{/if}
    {:else if hasScore && !over}
      <p class="muted">{scoreLine(you ?? 'white')}</p>
    {/if}
    {#if clock && (update.can_abort || firstMove) && !(you && match.seatFree)}
      <p class="muted">
        {t('time-control', {
          initial: clockText(clock.initial * 1000),
          increment: clock.increment,
        })}
      </p>
    {/if}
    {#each unread.slice(-1) as { by, text } (text)}<p class="muted said">
        {t('chat-speaker', { name: match.nameOf(by) })} <bdi>{text}</bdi>
      </p>{/each}
  {/snippet}
  {#snippet actions()}
    {@render club?.wayBack()}
    {#if you}
      {#if !policy}
        <Action
          icon="undo"
          label={t('take-back')}
          title={t('ask-take-back')}
          disabled={!mayOffer || offers.take_back === you}
          onclick={() => offer('take_back')}
        />
      {/if}
      {#if update.chat}
        <Action
          icon="chat"
          label={t('chat')}
          news={unread.length > 0}
          aria-pressed={chatting}
          onclick={() => (chatting = !chatting)}
        />
      {/if}
    {/if}
  {/snippet}
  {#snippet rare()}
    {#if you && !over}
      <Action
        icon="draw"
        label={t('draw')}
        aria-label={t('offer-draw')}
        disabled={!mayOffer || offers.draw === you}
        onclick={() => offer('draw')}
      />
      <Action
        icon={wayOut === 'abort' ? 'close' : 'resign'}
        label={t(wayOut)}
        onclick={() => (pressed = wayOut)}
      />
    {/if}
    {#if !club}<Action icon="link" label={t('share')} onclick={() => (sharing = true)} />{/if}
  {/snippet}
</GameScreen>

{#snippet chat()}<Chat {match} />{/snippet}

{#if sharing}<Share {match} onclose={() => (sharing = false)} />{/if}

<style>
  .said {
    flex: none;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
