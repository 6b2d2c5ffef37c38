import { cellOf } from './geometry';
import { colourOf, type Piece } from './pieces';
import type { Scene } from './scene';

/** A drawn piece, which keeps its identity from one scene to the next so that it can slide. */
export interface Sprite {
  id: number;
  square: number;
  piece: Piece;
  ghost: boolean;
  /** The squares that it has just come by, ending on its own. */
  via: readonly number[];
}

let lastId = 0;

function distance(a: number, b: number): number {
  const [from, to] = [cellOf(a), cellOf(b)];
  return Math.hypot(from.x - to.x, from.y - to.y);
}

/** Matches each piece that has appeared with the nearest of its colour that has vanished. */
export function track(
  before: readonly Sprite[],
  { pieces, trail = [], ghosts = [] }: Scene,
): Sprite[] {
  const sameSide = (sprite: Sprite, piece?: Piece): boolean =>
    piece !== undefined && colourOf(piece) === colourOf(sprite.piece);
  const [standing, vanished] = [new Map<number, Sprite>(), new Set<Sprite>()];
  for (const sprite of before) {
    if (sameSide(sprite, pieces.get(sprite.square))) standing.set(sprite.square, sprite);
    else vanished.add(sprite);
  }
  const sprites = [...pieces].map(([square, piece]): Sprite => {
    const [stayed, ghost] = [standing.get(square), ghosts.includes(square)];
    if (stayed?.piece === piece && stayed.ghost === ghost) return stayed;
    if (stayed) return { ...stayed, piece, ghost };
    const [mover] = [...vanished]
      .filter((sprite) => sameSide(sprite, piece))
      .sort((a, b) => distance(a.square, square) - distance(b.square, square));
    if (!mover) return { id: ++lastId, square, piece, ghost, via: [] };
    vanished.delete(mover);
    const onTrail = trail.at(-1) === square ? trail.lastIndexOf(mover.square) : -1;
    const via = onTrail < 0 ? [mover.square, square] : trail.slice(onTrail);
    return { id: mover.id, square, piece, ghost, via };
  });
  return sprites.sort((a, b) => a.id - b.id);
}
