<script lang="ts">
  import { untrack } from 'svelte';
  import { askText, connection } from '../api/client.svelte';
  import type { Colour, RoomUpdate } from '../api/types';
  import { opponent } from '../board/pieces';
  import { recordOf } from '../export/pdn';
  import { clockText } from '../game/clock';
  import GameScreen from '../game/GameScreen.svelte';
  import type { Player } from '../game/match';
  import { Table } from '../game/table.svelte';
  import { route } from '../router.svelte';
  import { link, settings } from '../settings.svelte';
  import Action from '../ui/Action.svelte';
  import { t } from '../words';
  import Chat from './Chat.svelte';
  import Dealings from './Dealings.svelte';
  import Invitation from './Invitation.svelte';
  import { CLAIM_COUNTDOWN_MS, OFFERS, RoomMatch } from './room-match.svelte';
  import type { Room } from './room.svelte';
  import { saveSeat } from './seats';
  import Share from './Share.svelte';

  const TICK_MS = 100;

  const { room, state: update }: { room: Room; state: RoomUpdate } = $props();
  const match = untrack(() => new RoomMatch(room, () => update));
  const table = new Table(match);
  const { you, players, clock, offers, rematch } = $derived(update);
  const over = $derived(match.view.result !== null);
  const inPlay = $derived(!over && !match.seatFree);
  const wayOut = $derived(match.seatFree ? 'abort' : 'resign');

  let sharing = $state(false);
  /** What the person is being asked to confirm. */
  let leaving = $state<'abort' | 'resign' | null>(null);
  let chatting = $state(false);
  let linesRead = $state(untrack(() => room.chat.length));
  const unread = $derived(
    settings.muted || chatting ? [] : room.chat.slice(linesRead).filter(({ by }) => by !== you),
  );

  let now = $state(0);
  const elapsed = $derived(Math.max(0, now - room.receivedAt));
  const ticking = $derived(
    !over &&
      (clock?.running != null || update.claim_in_ms !== null) &&
      !room.pending &&
      connection.waiting === 0,
  );

  function player(colour: Colour): Player {
    const { seated, present, name } = players[colour];
    const running = clock?.running === colour;
    return {
      name: seated ? (name ?? t(colour === you ? 'you' : colour)) : t('free-seat'),
      remark: seated && !present && (!over || offers.rematch) ? t('away') : undefined,
      clock: clock ? { ms: clock[`${colour}_ms`] - (running ? elapsed : 0), running } : undefined,
    };
  }

  const bars = $derived({ white: player('white'), black: player('black') });

  function goToRematch(id: string): void {
    if (you && room.token)
      saveSeat({ id, token: room.token, colour: opponent(you), pending: null });
    route.go(link(`/room/${id}`, { rules: match.view.rules }));
  }

  function toggleChat(): void {
    chatting = !chatting;
    linesRead = room.chat.length;
  }

  $effect(() => {
    if (!ticking) return;
    const timer = setInterval(() => (now = performance.now()), TICK_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    const { refusal } = room;
    if (refusal) untrack(() => table.entry.say(refusal.message, true));
  });

  let before = untrack(() => update);
  $effect(() => {
    const [was, is] = [before, update];
    before = is;
    untrack(() => {
      const friend = you && was.you && opponent(you);
      if (friend && !was.players[friend].seated && is.players[friend].seated) {
        table.announce(t('friend-joined', { name: match.nameOf(friend) }));
      }
      if (is.game.plies.length < was.game.plies.length) table.announce(t('taken-back'));
      const unchanged =
        is.game.fen === was.game.fen && !is.rematch && !is.game.result === !was.game.result;
      const [dropped] = OFFERS.filter((offer) => was.offers[offer] && !is.offers[offer]);
      if (you && dropped && unchanged) table.announce(t(`dropped-${dropped}`));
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
  {table}
  title={t(table.mayMove && inPlay ? 'title-your-move' : 'mode-friend')}
  players={bars}
  record={() =>
    recordOf(
      match.view,
      { white: players.white.name ?? '?', black: players.black.name ?? '?' },
      new Date(),
    )}
  pdn={() => askText(`rooms/${room.id}/pdn`)}
  fairPlay
  crowded={match.seatFree ||
    (leaving === wayOut && !over) ||
    Object.values(offers).some(Boolean) ||
    (update.claim_in_ms ?? Infinity) - elapsed <= CLAIM_COUNTDOWN_MS}
  sheet={chatting ? chat : undefined}
>
  {#snippet again()}
    {#if rematch}
      <button class="small primary" onclick={() => goToRematch(rematch)}>
        {t('go-to-rematch')}
      </button>
    {:else if you && !players[opponent(you)].seated}
      <a class="button small primary" href={link('/')}>{t('go-home')}</a>
    {:else if you && !offers.rematch}
      <button class="small primary" onclick={() => room.send({ type: 'offer', offer: 'rematch' })}>
        {t('rematch')}
      </button>
    {/if}
  {/snippet}
  {#snippet extras()}
    {#if leaving === wayOut && !over}
      <div class="row" role="group" aria-labelledby="way-out">
        <b id="way-out">{t(wayOut === 'abort' ? 'abort-question' : 'resign-question')}</b>
        <button class="small primary" onclick={() => room.send({ type: wayOut })}>
          {t(wayOut === 'abort' ? 'abort-confirm' : 'resign-confirm')}
        </button>
        <button
          class="small"
          onclick={() => (leaving = null)}
          {@attach (button: HTMLElement) => button.focus()}
        >
          {t(wayOut === 'abort' ? 'keep-waiting' : 'play-on')}
        </button>
      </div>
    {:else if match.seatFree}
      {#if !chatting && (!table.entry.notice || !you)}<Invitation
          {match}
          onshare={() => (sharing = true)}
        />{/if}
    {:else}
      <Dealings {match} {elapsed} />
    {/if}
    {#if clock && update.can_abort && !(you && match.seatFree)}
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
    {#if you}
      <Action
        icon="undo"
        label={t('take-back')}
        title={t('ask-take-back')}
        disabled={!inPlay || offers.take_back === you}
        onclick={() => room.send({ type: 'offer', offer: 'take_back' })}
      />
      <Action
        icon="draw"
        label={t('draw')}
        aria-label={t('offer-draw')}
        disabled={!inPlay || offers.draw === you}
        onclick={() => room.send({ type: 'offer', offer: 'draw' })}
      />
      <Action
        icon={wayOut === 'abort' ? 'close' : 'resign'}
        label={t(wayOut)}
        disabled={over}
        onclick={() => (leaving = leaving === wayOut ? null : wayOut)}
      />
      {#if update.chat}
        <Action
          icon="chat"
          label={t('chat')}
          news={unread.length > 0}
          aria-pressed={chatting}
          onclick={toggleChat}
        />
      {/if}
    {/if}
    <Action icon="link" label={t('share')} onclick={() => (sharing = true)} />
  {/snippet}
</GameScreen>

{#snippet chat()}<Chat {match} />{/snippet}

{#if sharing}<Share {match} onclose={() => (sharing = false)} />{/if}

<style>
  #way-out {
    width: 100%;
  }
  .said {
    flex: none;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
