import { expect, test, vi } from 'vitest';
import { freshItems } from './fresh';

vi.mock('../../learn/sets/themes.svelte', () => ({}));
vi.mock('../../words', () => ({}));

/** Puzzles 1 to 6, two at a time, and then the first again. */
const batch = async (number) =>
  [1, 2].map((place) => ({ kind: 'puzzle', fen: '', number: ((2 * number) % 6) + place }));
const chosen = async (count, had) => {
  const items = Object.entries(had).map(([number, times]) => [`puzzle ${number}`, times]);
  return (await freshItems(batch, count, Object.fromEntries(items))).map(({ number }) => number);
};

test('what anyone has had is passed over', async () => {
  expect(await chosen(3, { 1: 1, 2: 5, 4: 1 })).toEqual([3, 5, 6]);
});

test('when a theme runs out, what the fewest have had comes next', async () => {
  expect(await chosen(3, { 1: 3, 2: 5, 3: 4, 4: 1, 5: 9 })).toEqual([6, 4, 1]);
  expect(await chosen(9, {})).toHaveLength(6);
});
