<!-- A picture of a position, for decoration. It cannot be played on. -->
<script lang="ts">
  import Arrows from './Arrows.svelte';
  import { Drag } from './drag.svelte';
  import PieceLayer from './PieceLayer.svelte';
  import { piecesOf } from './pieces';
  import type { Arrow } from './scene';

  const { fen, arrows }: { fen: string; arrows: Arrow[] } = $props();
</script>

<div aria-hidden="true">
  <Arrows {arrows} flipped={false} />
  <PieceLayer scene={{ pieces: piecesOf(fen) }} flipped={false} drag={new Drag()} />
</div>

<style>
  div {
    position: relative;
    aspect-ratio: 1;
    background: repeating-conic-gradient(var(--dark-square) 0 25%, var(--light-square) 0 50%) 0 0 /
      20% 20%;
    box-shadow: var(--shadow);
    forced-color-adjust: none;
  }
</style>
