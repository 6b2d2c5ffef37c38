import { expect, test } from 'vitest';
import { separated } from '../../coach/routes';
import { readPlace, writePlace } from '../link/place';
import { setStrength, signsAfter } from './glyphs';
import { shapesIn, toggled, withShapes } from './shapes';
import { isSeveralMoves, splitResult } from './typed';

test('shapes are read and written as lidraughts has them, and the rest of a comment stays', () => {
  const comment = 'Look [%clk 0:05:00] [%cal G3228,\nX0611, Ge2e4][%csl R05,Y51]';
  const shapes = shapesIn(comment);
  expect(shapes).toEqual([
    { brush: 'G', from: 32, to: 28 },
    { brush: 'B', from: 6, to: 11 },
    { brush: 'R', from: 5, to: 5 },
  ]);
  expect(withShapes(comment, shapes)).toBe(
    '[%csl R05][%cal G3228,B0611] Look [%clk 0:05:00] [%cal Ge2e4][%csl Y51]',
  );
  expect(withShapes('[%csl G28] Look', [])).toBe('Look');
});

test('a shape that is drawn again goes, or takes the new colour', () => {
  const [green, red] = ['G', 'R'].map((brush) => ({ brush, from: 32, to: 28 }));
  expect([toggled([green], green), toggled([green], red)]).toEqual([[], [red]]);
});

test('glyphs show as signs, and a strength takes the place of its numbered twin', () => {
  const move = { strength: '', nags: [5, 16, 902] };
  expect(signsAfter(move, '??')).toBe('!?\u00a0±\u00a0$902');
  setStrength(move, '');
  expect(signsAfter(move, '??')).toBe('??\u00a0±\u00a0$902');
});

test('digits alone are a move, unless two legal moves fit', () => {
  const legal = [6, 11, 1, 18, 11, 8, 1, 7].flatMap((from, at, all) =>
    at % 2 === 0 ? { from, to: all[at + 1] } : [],
  );
  expect(
    ['3328', '352413', '611', '17', '118', '33'].map((text) => separated(text, legal)),
  ).toEqual(['33-28', '35-24-13', '6-11', '1-7', '118', '33']);
  expect(['3228 1923', '32-28! 19-23', '32 28', '3228'].map(isSeveralMoves)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('only a whole result at the end is one', () => {
  expect(splitResult('32-28 19-23 1–0')).toEqual({ moves: '32-28 19-23', result: '2-0' });
  expect(splitResult('(1-1)')).toEqual({ moves: '', result: '1-1' });
  for (const text of ['21-1', '10-2', '1-12', '1x1']) expect(splitResult(text).result).toBeNull();
});

test('a place in the tree comes back from its address', () => {
  expect(writePlace([0, 0, 1, 2, 0, 0, 0])).toBe('2-1-0-2-3');
  for (const place of [[], [0], [1], [0, 0, 1, 2, 0, 0, 0]])
    expect(readPlace(writePlace(place))).toEqual(place);
  expect(['', '-1', 'x', '999999'].map(readPlace)).toEqual([null, null, null, null]);
});
