import { expect, test } from 'vitest';
import { SQUARES } from './geometry';
import { looksOf } from './looks';

test('looks that are carried over are those that a fresh board would have', () => {
  let seed = 1;
  const die = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
  const some = () => SQUARES.filter(() => die(20) === 0);
  let looks = [];
  for (let round = 0; round < 200; round++) {
    const scene = {
      pieces: new Map(some().map((square) => [square, 'wbWB'[die(4)]])),
      movable: some(),
      ghosts: some(),
      trail: some(),
      selected: some()[0],
      tags: some().map((square) => ({ square, spoken: String(die(2)) })),
    };
    const tabStop = 1 + die(50);
    looks = looksOf(scene, tabStop, looks);
    expect(looks).toEqual(looksOf(scene, tabStop, []));
    expect(looksOf(scene, tabStop, looks).every((look, at) => look === looks[at])).toBe(true);
  }
});
