<!-- A board to draw on: with the right mouse button, or with any pointer or key while there is a brush. -->
<script lang="ts">
  import Board from '../../board/Board.svelte';
  import { squareAt } from '../../board/geometry';
  import type { BoardController } from '../../coach/controller.svelte';
  import { t } from '../../words';
  import ShapeLayer from './ShapeLayer.svelte';
  import { type Brush, describe, type Shape } from './shapes';

  const RIGHT_BUTTON = 2;

  interface Props {
    board: BoardController;
    flipped: boolean;
    /** Null while the board shows something else than the position that they belong to. */
    shapes: readonly Shape[] | null;
    brush: Brush | null;
    ondraw: (shape: Shape) => void;
  }
  const { board, flipped, shapes, brush, ondraw }: Props = $props();
  const draws = $derived(shapes !== null && brush !== null);
  let frame: HTMLElement;
  let dragged = $state.raw<Shape | null>(null);
  /** The first square of a shape that is drawn by keyboard. */
  let start = $state.raw<{ from: number; among: Props['shapes'] } | null>(null);
  const begun = $derived(
    brush && start?.among === shapes ? { brush, from: start.from, to: start.from } : null,
  );

  function squareUnder({ clientX, clientY }: PointerEvent): number | null {
    const { left, top, width } = frame.getBoundingClientRect();
    const cell = (pixels: number): number => Math.floor((pixels / width) * 10);
    return squareAt({ x: cell(clientX - left), y: cell(clientY - top) }, flipped);
  }

  /** The keys are those of lidraughts. */
  function brushOf({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): Brush {
    const [isRed, isBlue] = [shiftKey || ctrlKey, altKey || metaKey];
    if (isRed) return isBlue ? 'Y' : 'R';
    return isBlue ? 'B' : (brush ?? 'G');
  }

  function onpointerdown(event: PointerEvent): void {
    const from = squareUnder(event);
    const isDrawing = event.button === RIGHT_BUTTON || (draws && event.button === 0);
    dragged = shapes && isDrawing && from ? { brush: brushOf(event), from, to: from } : null;
  }

  /** Over a light square, the arrow stays on the last dark one. */
  function onpointermove(event: PointerEvent): void {
    const to = dragged && squareUnder(event);
    if (dragged && to && to !== dragged.to) dragged = { ...dragged, to };
  }

  function onpointerup(event: PointerEvent): void {
    onpointermove(event);
    if (dragged) ondraw(dragged);
    dragged = null;
  }

  function onclickcapture(event: MouseEvent): void {
    if (!draws) return;
    event.stopPropagation();
    // Only a click made with the keyboard has no click count.
    const square = event.target instanceof HTMLElement && Number(event.target.dataset.square);
    if (event.detail > 0 || !square) return;
    const drawn = begun && { ...begun, to: square };
    start = drawn ? null : { from: square, among: shapes };
    if (drawn) ondraw(drawn);
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Escape') dragged = start = null;
  }
</script>

<svelte:window {onpointermove} {onpointerup} {onkeydown} onpointercancel={() => (dragged = null)} />

<div
  role="presentation"
  bind:this={frame}
  {onpointerdown}
  {onclickcapture}
  oncontextmenu={(event) => event.preventDefault()}
>
  <Board
    scene={board.scene}
    {flipped}
    onsquare={(square: number | null) => board.click(square)}
    draggable={(square: number) => !draws && board.draggable(square)}
  />
  <ShapeLayer shapes={[shapes ?? [], dragged ?? begun ?? []].flat()} {flipped} />
  <p class="unseen" aria-live="polite">
    {begun ? t('shape-begun', { from: begun.from }) : describe(shapes ?? [])}
  </p>
</div>

<style>
  div {
    position: relative;
  }
</style>
