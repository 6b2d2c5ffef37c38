<!-- The time that a tournament leaves for a first move. -->
<script lang="ts">
  import { turnOf } from '../board/pieces';
  import { clockText } from '../game/clock';
  import { t } from '../words';
  import type { RoomMatch } from './room-match.svelte';

  const { match, ms }: { match: RoomMatch; ms: number } = $props();
  const { you, game } = $derived(match.state());
  const turn = $derived(turnOf(game.fen));
  const time = $derived(clockText(ms));
</script>

<p role="timer" class={{ muted: turn !== you }}>
  {#if turn === you}
    <b>{t('first-move-yours', { time })}</b>
  {:else}
    {t('first-move-theirs', { name: match.nameOf(turn), time })}
  {/if}
</p>

<style>
  p {
    font-variant-numeric: tabular-nums;
  }
</style>
