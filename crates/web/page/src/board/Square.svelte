<script lang="ts">
  import { t } from '../words';
  import { cellOf } from './geometry';
  import type { Look } from './looks';

  const { look, flipped }: { look: Look; flipped: boolean } = $props();

  function nameOf({ square, piece, marks, tag }: Look): string {
    return [
      t('square-name', { square: String(square), piece: t(`piece-${piece ?? 'none'}`) }),
      ...(marks ? marks.split(' ') : []).map((mark) => t(`mark-${mark}`)),
      ...(tag ? [tag] : []),
    ].join(', ');
  }

  const { x, y } = $derived(cellOf(look.square, flipped));
</script>

<button
  type="button"
  class={[look.marks, { trail: look.trail }]}
  style:grid-area="{y + 1} / {x + 1}"
  data-square={look.square}
  data-piece={look.piece}
  aria-label={nameOf(look)}
  tabindex={look.tabStop ? 0 : -1}
></button>

<style>
  /* Marks are backgrounds, which change without a new layout. */
  button {
    display: block;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    cursor: default;
    background-color: var(--dark-square);
    -webkit-tap-highlight-color: transparent;
  }
  .trail {
    background-color: #b39a45;
  }
  .premove {
    background-color: #6f86b0;
  }
  .movable,
  .landings:hover,
  .ends:hover {
    background-color: #86a05c;
  }
  /* The corners, so that a mark does not rest on its colour alone. */
  .movable,
  .premove {
    background-image: linear-gradient(45deg, #e7ffd9 11.5%, transparent 12.5% 87.5%, #e7ffd9 88.5%);
  }
  .bound {
    background-color: #f0a030;
    box-shadow: inset 0 0 0 0.4cqw #9a4a00;
  }
  /* A press shows before the click that ends it. */
  .movable:active,
  .bound:active,
  .landings:active,
  .ends:active,
  .selected {
    background-color: #3f7d4a;
    box-shadow: inset 0 0 0 0.4cqw #e7ffd9;
  }
  .movable,
  .bound,
  .landings,
  .ends {
    cursor: pointer;
  }
  .landings {
    background-image: radial-gradient(closest-side, #1d6b35 32%, #e7ffd9 35% 40%, transparent 43%);
  }
  .ends {
    background-image: radial-gradient(
      closest-side,
      transparent 62%,
      #e7ffd9 65% 74%,
      transparent 77%
    );
  }
  button:focus-visible {
    position: relative;
    outline: 0;
  }
  /* The ring alone is raised above the pieces: the square itself would cover its own. */
  button:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    outline: 3px solid #1a5fd0;
    box-shadow: 0 0 0 5px #fff;
    pointer-events: none;
  }
</style>
