<!-- /room/ID: your seat, the offer of a free one, or a place to watch. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { route } from '../router.svelte';
  import { watch } from '../storage.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Room } from './room.svelte';
  import RoomGame from './RoomGame.svelte';
  import { seatKey } from './seats';

  const [, id = ''] = route.parts;
  // A private link carries a seat in its fragment, which no server or proxy is sent.
  const room = new Room(id, new URLSearchParams(location.hash.slice(1)).get('seat'));
  route.rename(location.pathname + location.search);

  onDestroy(watch(seatKey(id), () => room.sitDown()));
  onDestroy(() => room.close());
</script>

{#if room.state && !room.problem}
  <RoomGame {room} state={room.state} />
{:else}
  <Problem message={room.problem} />
{/if}
