<!-- /room/ID: your seat, the offer of a free one, or a place to watch. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { lifetime } from '../api/lifetime';
  import { hasServer } from '../api/place';
  import { route } from '../router.svelte';
  import { watch } from '../storage/store';
  import Problem from '../ui/Problem.svelte';
  import { t } from '../words';
  import { Room } from './room.svelte';
  import RoomGame from './RoomGame.svelte';
  import { loadSeats, otherSeat, seatAddress, takeUpRematches } from './seats';

  /** Called if the room turns out to be a club's. */
  const { onclub }: { onclub: () => void } = $props();

  const [, id = ''] = route.parts;
  const signal = lifetime();
  // A private link carries a seat in its fragment, which no server or proxy is sent.
  const offered = new URLSearchParams(location.hash.slice(1)).get('seat');
  if (hasServer) route.rename(location.pathname + location.search);

  let room = $state.raw<Room | null>(null);
  const side = route.query.get('side');
  void loadSeats(id).then((seats) => {
    const named = seats.find(({ colour }) => colour === side)?.token ?? null;
    if (hasServer && !signal.aborted) room = new Room(id, offered ?? named);
  });

  function sitDown(): void {
    if (!signal.aborted) room?.sitDown();
  }
  onDestroy(watch('seat', null, () => void loadSeats(id).then(sitDown)));
  onDestroy(() => room?.close());

  // A room with no seat for this person may be a rematch that was agreed while they were elsewhere.
  const shutOut = $derived.by(() => {
    const update = room?.state;
    return update?.you === null && update.players.white.seated && update.players.black.seated;
  });
  $effect(() => {
    if (shutOut) void takeUpRematches().then(sitDown);
  });

  $effect(() => {
    if (room?.needsClubLink) onclub();
  });

  // With both seats in one browser, a reload must find the same one.
  const address = $derived(
    room?.seat && otherSeat(room.seat) && seatAddress(room.seat, room.state?.game.rules),
  );
  $effect(() => {
    const own = address;
    if (own) untrack(() => route.rename(own));
  });
</script>

{#if room?.state && !room.problem}
  <RoomGame {room} state={room.state} />
{:else}
  <Problem message={hasServer ? room?.problem : t('needs-server')} />
{/if}
