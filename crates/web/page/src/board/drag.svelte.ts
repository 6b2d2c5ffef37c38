import type { Cell } from './geometry';

/** A shaky tap moves less than this many squares. */
const THRESHOLD = 0.3;

/** A piece under the pointer. Points are in squares from the board's top left corner. */
export class Drag {
  held = $state.raw<{ square: number; at: Cell } | null>(null);
  #pressed: { square: number; point: Cell } | null = null;
  /** The latest drop, until the board is next pressed. */
  dropped: { square: number | null } | null = null;

  press(square: number, point: Cell): void {
    this.#pressed = { square, point };
  }

  /** Returns the square of the piece at the moment that it is lifted. */
  move(point: Cell): number | null {
    if (!this.#pressed) return null;
    const { square, point: start } = this.#pressed;
    const lifting = this.held === null;
    if (lifting && Math.hypot(point.x - start.x, point.y - start.y) < THRESHOLD) return null;
    const inside = (coordinate: number): number => Math.min(9, Math.max(0, coordinate - 0.5));
    this.held = { square, at: { x: inside(point.x), y: inside(point.y) } };
    return lifting ? square : null;
  }

  /** Returns the square that the piece came from, if one was held. */
  release(over: number | null): number | null {
    const from = this.held?.square ?? null;
    this.dropped = from === null ? null : { square: over };
    this.#pressed = this.held = null;
    return from;
  }
}
