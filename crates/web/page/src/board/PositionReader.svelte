<!-- Reads the whole position aloud, and names the piece in hand. The button shows only while it has the focus. -->
<script lang="ts">
  import { t } from '../words';
  import type { Piece, Pieces } from './pieces';

  const PIECES: Piece[] = ['w', 'W', 'b', 'B'];

  const { pieces, held }: { pieces: Pieces; held: number | undefined } = $props();
  /** A new object each time, so that asking again is heard again. */
  let reading = $state.raw<{ pieces: Pieces; text: string } | null>(null);

  export function read(): void {
    const lists = PIECES.flatMap((kind) => {
      const squares = [...pieces].flatMap(([square, piece]) => (piece === kind ? square : []));
      const list = squares.sort((a, b) => a - b).join(', ');
      return squares.length > 0
        ? t(`position-${kind}`, { count: squares.length, squares: list })
        : [];
    });
    reading = { pieces, text: lists.join(' ') || t('position-empty') };
  }
</script>

<button type="button" class="small" onclick={read}>{t('read-position')}</button>
<div class="unseen" aria-live="polite">
  {#key reading}{#if reading?.pieces === pieces}<p>{reading.text}</p>{/if}{/key}
  <!-- Orca does not announce a change in the focused square's name. -->
  {#key held}{#if held}<p>{t('picked-up', { square: String(held) })}</p>{/if}{/key}
</div>

<style>
  button {
    position: absolute;
    z-index: 2;
    translate: 0.25rem calc(-100% - 0.25rem);
  }
  button:not(:focus) {
    clip-path: inset(50%);
    pointer-events: none;
  }
</style>
