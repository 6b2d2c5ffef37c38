<script lang="ts">
  import { t } from '../words';
  import { cellOf } from './geometry';
  import type { Scene } from './scene';

  const MARKS = ['bound', 'movable', 'landings', 'ends', 'ghosts', 'premove'] as const;

  interface Props {
    square: number;
    scene: Scene;
    flipped: boolean;
    /** The board is one stop for the Tab key; arrows move within it. */
    tabStop: boolean;
  }
  const { square, scene, flipped, tabStop }: Props = $props();

  const { x, y } = $derived(cellOf(square, flipped));
  const piece = $derived(scene.pieces.get(square));
  // A click changes the scene for all fifty squares. As strings these two stay equal on most of
  // them, so that only the few that changed are worded again.
  const marks = $derived(MARKS.filter((mark) => scene[mark]?.includes(square)).join(' '));
  const tag = $derived(scene.tags?.find((tag) => tag.square === square)?.spoken);
  const name = $derived(
    [
      t('square-name', { square: String(square), piece: t(`piece-${piece ?? 'none'}`) }),
      ...(marks ? marks.split(' ') : []).map((mark) => t(`mark-${mark}`)),
      ...(tag ? [tag] : []),
    ].join(', '),
  );
  const trail = $derived(scene.trail?.includes(square));
  const selected = $derived(scene.selected === square);
</script>

<button
  type="button"
  class={[marks, { trail }]}
  style:grid-area="{y + 1} / {x + 1}"
  data-square={square}
  data-piece={piece}
  aria-label={name}
  aria-pressed={selected}
  tabindex={tabStop ? 0 : -1}
>
  {#if tabStop}<span></span>{/if}
</button>

<style>
  button {
    all: unset;
    position: relative;
    background: var(--dark-square);
    -webkit-tap-highlight-color: transparent;
  }
  .trail {
    background: #b39a45;
  }
  .premove {
    background: #6f86b0;
  }
  .movable {
    background: #86a05c;
  }
  /* The corners, so that a mark does not rest on its colour alone. */
  .movable::before,
  .premove::before {
    content: '';
    position: absolute;
    inset: 0;
    background: #e7ffd9;
    clip-path: polygon(100% 0, 100% 24%, 76% 0, 100% 0, 0 100%, 0 76%, 24% 100%, 0 100%);
  }
  .bound {
    background: #f0a030;
    box-shadow: inset 0 0 0 0.4cqw #9a4a00;
  }
  [aria-pressed='true'] {
    background: #3f7d4a;
    box-shadow: inset 0 0 0 0.4cqw #e7ffd9;
  }
  .movable,
  .bound,
  .landings,
  .ends {
    cursor: pointer;
  }
  .landings::after,
  .ends::before {
    content: '';
    position: absolute;
    border-radius: 50%;
  }
  .landings::after {
    inset: 33%;
    background: #1d6b35;
    box-shadow: 0 0 0 0.35cqw #e7ffd9;
  }
  .ends::before {
    inset: 12%;
    border: 0.6cqw dashed #e7ffd9;
  }
  .landings:hover,
  .ends:hover {
    background: #86a05c;
  }
  /* The ring alone is raised above the pieces: the square itself would cover its own. */
  :focus-visible span {
    position: absolute;
    inset: 0;
    z-index: 1;
    outline: 3px solid #1a5fd0;
    box-shadow: 0 0 0 5px #fff;
    pointer-events: none;
  }
</style>
