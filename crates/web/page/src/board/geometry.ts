/** A cell of the drawn board, from 0,0 at the top left to 9,9. */
export interface Cell {
  x: number;
  y: number;
}

export const SQUARES = Array.from({ length: 50 }, (_, index) => index + 1);

export function cellOf(square: number, flipped = false): Cell {
  const index = flipped ? 50 - square : square - 1;
  const y = Math.floor(index / 5);
  return { x: (index % 5) * 2 + ((y + 1) % 2), y };
}

/** Null on a light square, and off the board. */
export function squareAt({ x, y }: Cell, flipped = false): number | null {
  if (x < 0 || x > 9 || y < 0 || y > 9 || (x + y) % 2 === 0) return null;
  const index = y * 5 + Math.floor(x / 2);
  return flipped ? 50 - index : index + 1;
}

/** The squares strictly between two on one diagonal, and none for any other two. */
export function between(from: number, to: number): number[] {
  const [a, b] = [cellOf(from), cellOf(to)];
  const length = Math.abs(b.x - a.x);
  if (length !== Math.abs(b.y - a.y)) return [];
  return Array.from({ length: Math.max(0, length - 1) }, (_, step) => ({
    x: a.x + Math.sign(b.x - a.x) * (step + 1),
    y: a.y + Math.sign(b.y - a.y) * (step + 1),
  })).flatMap((cell) => squareAt(cell) ?? []);
}

/** Each square of a route with the one after it. */
export function hops(route: readonly number[]): [number, number][] {
  return route.slice(1).map((to, index) => [route[index] ?? to, to]);
}

/** Where an arrow key leads. Up and down zigzag within a pair of columns, so they undo each other. */
export function neighbour(square: number, key: string, flipped: boolean): number | null {
  const { x, y } = cellOf(square, flipped);
  const cells: Partial<Record<string, Cell>> = {
    ArrowLeft: { x: x - 2, y },
    ArrowRight: { x: x + 2, y },
    ArrowUp: { x: x ^ 1, y: y - 1 },
    ArrowDown: { x: x ^ 1, y: y + 1 },
  };
  const cell = cells[key];
  return cell ? (squareAt(cell, flipped) ?? square) : null;
}
