// A pattern and material, between their written forms and the fields that set them.

import { SQUARES } from '../board/geometry';
import { fenOf, type Pieces, piecesOf } from '../board/pieces';
import type { Query } from './types';

export const KINDS = ['position', 'pattern', 'material'] as const;
export type Kind = (typeof KINDS)[number];
export const NO_BOARD = { fen: '', pattern: '', material: '', turning: 'black_first' } as const;

export function kindOf({ fen, pattern, material }: Query): Kind | null {
  return KINDS[[fen, pattern, material].findIndex(Boolean)] ?? null;
}

export interface Pattern {
  pieces: Pieces;
  empty: number[];
}

export function patternIn(text: string): Pattern {
  const part = (letter: string): string =>
    text.split(':').find((one) => one.startsWith(letter)) ?? '';
  const pieces = [...piecesOf(`W:${part('W')}:${part('B')}`)];
  return {
    pieces: new Map(pieces.filter(([square]) => SQUARES.includes(square))),
    empty: part('E')
      .slice(1)
      .split(',')
      .map(Number)
      .filter((square) => SQUARES.includes(square)),
  };
}

export function writePattern({ pieces, empty }: Pattern): string {
  const parts = [...fenOf('white', pieces).split(':'), `E${empty.join()}`];
  return parts.filter((part) => part.length > 1).join(':');
}

/** Null is any number. */
export interface SideMaterial {
  men: number | null;
  kings: number | null;
}

export function materialIn(text: string): SideMaterial[] {
  const count = (digits: string): number | null => (/^\d+$/.test(digits) ? Number(digits) : null);
  const [white = '', black = ''] = text.split(':');
  return [white, black].map((side) => {
    const [men = '', kings = '0'] = side.split('+');
    return { men: count(men), kings: count(kings) };
  });
}

export function writeMaterial(sides: readonly SideMaterial[]): string {
  return sides.map(({ men, kings }) => `${men ?? '*'}+${kings ?? '*'}`).join(':');
}
