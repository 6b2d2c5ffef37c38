import type { Pieces } from './pieces';

/** Everything that the board shows. It draws what it is told, and knows no rule. */
export interface Scene {
  pieces: Pieces;
  /** Jumped pieces that stay until the turn ends. */
  ghosts?: readonly number[];
  /** The route of the last move, or of the one under way. */
  trail?: readonly number[];
  selected?: number;
  movable?: readonly number[];
  /** Pieces that must capture. */
  bound?: readonly number[];
  /** Where the selected piece can land next. */
  landings?: readonly number[];
  /** Where its captures end. */
  ends?: readonly number[];
  premove?: readonly number[];
  arrows?: readonly Arrow[];
  tags?: readonly Tag[];
  /** Squares that a sentence speaks of: they show their number even with numbers off. */
  named?: readonly number[];
}

export type Tone = 'yours' | 'required' | 'hint' | `choice-${number}`;

/** A drawn route, with the pieces that it jumps numbered. */
export interface Arrow {
  route: readonly number[];
  jumped: readonly number[];
  tone: Tone;
}

/** A label on a square. */
export interface Tag {
  square: number;
  text: string;
  /** What a screen reader hears instead. */
  spoken: string;
  good: boolean;
}
