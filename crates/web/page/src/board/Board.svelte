<script lang="ts">
  import { settings } from '../settings.svelte';
  import { t } from '../words';
  import Arrows from './Arrows.svelte';
  import { Drag } from './drag.svelte';
  import { type Cell, cellOf, neighbour, squareAt, SQUARES } from './geometry';
  import PieceLayer from './PieceLayer.svelte';
  import PositionReader from './PositionReader.svelte';
  import type { Scene } from './scene';
  import Square from './Square.svelte';

  interface Props {
    scene: Scene;
    /** Black's side is at the bottom. */
    flipped?: boolean;
    /** A click, Enter, or either end of a drag. Null is a light square. */
    onsquare: (square: number | null) => void;
    draggable?: (square: number) => boolean;
  }
  const { scene: given, flipped = false, onsquare, draggable = () => false }: Props = $props();
  // A prop is worked out afresh at each reading, and every square reads this one.
  const scene = $derived(given);

  const drag = new Drag();
  let board: HTMLElement;
  let reader: { read: () => void };
  let tabStop = $state(28);

  function pointOf(event: MouseEvent): Cell {
    const { left, top, width } = board.getBoundingClientRect();
    return { x: ((event.clientX - left) / width) * 10, y: ((event.clientY - top) / width) * 10 };
  }

  function squareOf({ target }: Event): number | null {
    const number = target instanceof HTMLElement ? target.dataset.square : undefined;
    return number ? Number(number) : null;
  }

  function onclick(event: MouseEvent): void {
    // Letting go of a piece fires a click too. One made with the keyboard has no click count.
    if (drag.dropped && event.detail > 0) return;
    const square = squareOf(event);
    tabStop = square ?? tabStop;
    onsquare(square);
  }

  function onpointerdown(event: PointerEvent): void {
    const square = squareOf(event);
    drag.release(null);
    if (event.button === 0 && square !== null && draggable(square))
      drag.press(square, pointOf(event));
  }

  /** After a click the arrow keys should step through the game, not over the board. */
  function keepFocus(event: MouseEvent): void {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  function onpointermove(event: PointerEvent): void {
    const lifted = event.buttons === 0 ? null : drag.move(pointOf(event));
    if (lifted !== null && lifted !== scene.selected) onsquare(lifted);
  }

  function onpointerup(event: PointerEvent): void {
    const { x, y } = pointOf(event);
    const over = squareAt({ x: Math.floor(x), y: Math.floor(y) }, flipped);
    const from = drag.release(over);
    if (from !== null && from !== over) onsquare(over);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key.toLowerCase() === 'p' && !event.ctrlKey && !event.metaKey) reader.read();
    const next = neighbour(squareOf(event) ?? tabStop, event.key, flipped);
    if (next === null) return;
    event.preventDefault();
    board.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }

  const area = ({ x, y }: Cell): string => `${y + 1} / ${x + 1}`;
  const numbered = $derived(settings.numbers ? SQUARES : (scene.named ?? []));
  const trail = $derived(
    (scene.trail ?? [])
      .map((square) => cellOf(square, flipped))
      .map(({ x, y }) => `${x + 0.5},${y + 0.5}`),
  );
</script>

<svelte:window {onpointermove} {onpointerup} onpointercancel={() => drag.release(null)} />

<!-- The squares are the controls; their events are handled once, here. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  class="board"
  role="group"
  aria-label={t('board')}
  bind:this={board}
  {onclick}
  {onpointerdown}
  onfocusin={(event) => (tabStop = squareOf(event) ?? tabStop)}
  onmousedown={keepFocus}
  {onkeydown}
>
  {#each SQUARES as square (square)}
    <Square {square} {scene} {flipped} tabStop={square === tabStop} />
  {/each}
  {#if trail.length > 1}
    <svg class="overlay" viewBox="0 0 10 10" aria-hidden="true" data-trail={scene.trail?.join(' ')}>
      <polyline points={trail.join(' ')} />
    </svg>
  {/if}
  <Arrows arrows={scene.arrows ?? []} {flipped} />
  <PieceLayer {scene} {flipped} {drag} />
  <div class="overlay labels" aria-hidden="true">
    {#each numbered as square (square)}
      <span
        class={['number', { named: scene.named?.includes(square) }]}
        style:grid-area={area(cellOf(square, flipped))}
      >
        {square}
      </span>
    {/each}
    {#each scene.tags ?? [] as { square, text, good } (square)}
      <span
        class={['tag', { good, aside: scene.pieces.has(square) }]}
        style:grid-area={area(cellOf(square, flipped))}
      >
        {text}
      </span>
    {/each}
  </div>
</div>
<PositionReader pieces={scene.pieces} bind:this={reader} />

<style>
  .board,
  .labels {
    display: grid;
    grid-template: repeat(10, minmax(0, 1fr)) / repeat(10, minmax(0, 1fr));
  }
  .board {
    position: relative;
    container-type: inline-size;
    width: 100%;
    aspect-ratio: 1;
    background: var(--light-square);
    box-shadow: var(--shadow);
    touch-action: var(--board-touch, none);
    user-select: none;
  }
  .overlay {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .labels {
    z-index: 1;
    contain: size layout;
  }
  polyline {
    fill: none;
    stroke: #6b550f80;
    stroke-width: 0.09;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .number {
    place-self: start;
    padding: 0.15cqw 0.3cqw;
    color: #fff;
    font-size: max(8px, 1.75cqw);
    font-weight: 600;
    line-height: 1;
    text-shadow:
      0 0 2px #3a2410,
      0 0 2px #3a2410;
  }
  .named {
    margin: -0.5cqw 0 0;
    padding: 0.3cqw 0.5cqw;
    border-radius: 1cqw;
    background: #201a14;
    font-size: max(10px, 2.2cqw);
  }
  .tag {
    place-self: center;
    display: grid;
    place-items: center;
    min-width: 6.4cqw;
    height: 6.4cqw;
    border: 0.35cqw solid #fff;
    border-radius: 1.4cqw;
    background: #4a443f;
    color: #fff;
    font-size: 3.6cqw;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }
  .aside {
    place-self: end;
    scale: 0.8;
    transform-origin: bottom right;
  }
  .good {
    border-radius: 4cqw;
    background: #157a3a;
  }
</style>
