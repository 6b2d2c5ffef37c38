import { expect, test } from 'vitest';
import { SQUARES } from './geometry';
import { piecesOf } from './pieces';
import { track } from './tracking';

test('a piece that captures keeps its identity, and slides along its trail', () => {
  const before = track([], { pieces: piecesOf('W:W35,48:B19,30') });
  const after = track(before, { pieces: piecesOf('B:W13,48:B'), trail: [35, 24, 13] });
  expect(after).toEqual([{ ...before[0], square: 13, via: [35, 24, 13] }, before[1]]);
});

test('between any two positions, each piece is drawn once', () => {
  let seed = 1;
  const die = () => (seed = (seed * 48271) % 2147483647) % 6;
  let sprites = [];
  for (let round = 0; round < 200; round++) {
    const pieces = new Map(SQUARES.map((on) => [on, 'wbWB'[die()]]).filter(([, piece]) => piece));
    sprites = track(sprites, { pieces });
    expect(new Map(sprites.map(({ square, piece }) => [square, piece]))).toEqual(pieces);
    expect(new Set(sprites.map(({ id }) => id)).size).toBe(pieces.size);
  }
});
