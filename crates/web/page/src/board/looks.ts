import { SQUARES } from './geometry';
import type { Piece } from './pieces';
import type { Scene } from './scene';

const MARKS = ['bound', 'movable', 'landings', 'ends', 'ghosts', 'premove'] as const;

/** One square's share of a scene. */
export interface Look {
  square: number;
  piece: Piece | undefined;
  /** With spaces between. */
  marks: string;
  /** What its label says to a screen reader. */
  tag: string | undefined;
  trail: boolean;
  /** The board is one stop for the Tab key; arrows move within it. */
  tabStop: boolean;
}

const same = (a: Look, b: Look): boolean =>
  a.piece === b.piece &&
  a.marks === b.marks &&
  a.tag === b.tag &&
  a.trail === b.trail &&
  a.tabStop === b.tabStop;

/** A square that looks as it did keeps its object, so that a click redraws only the few others. */
export function looksOf(scene: Scene, tabStop: number, before: readonly Look[]): Look[] {
  const marks = new Map<number, string>(scene.selected ? [[scene.selected, 'selected']] : []);
  for (const mark of MARKS)
    for (const square of new Set(scene[mark]))
      marks.set(square, `${marks.get(square) ?? ''} ${mark}`.trim());

  return SQUARES.map((square, index) => {
    const look = {
      square,
      piece: scene.pieces.get(square),
      marks: marks.get(square) ?? '',
      tag: scene.tags?.find((tag) => tag.square === square)?.spoken,
      trail: scene.trail?.includes(square) ?? false,
      tabStop: tabStop === square,
    };
    const known = before[index];
    return known && same(known, look) ? known : look;
  });
}
