import { expect, test } from 'vitest';
import { followed, paginate, slidesOf } from './slides';

const [WIDE, SQUARISH, UPRIGHT] = [2.08, 1.54, 0.5];

function view(players, open, others) {
  const boards = Array.from({ length: Math.ceil(players / 2) }, (_, index) => ({
    white: `w${index}`,
    black: index * 2 + 1 < players ? `b${index}` : null,
    result: index < open ? null : '1-1',
    room: others?.boards === 'online' && index * 2 + 1 < players ? 'room' : null,
  }));
  const all = Array(players);
  const round = { round: 1, rounds: [boards], open_boards: open, started: true };
  return { boards: 'wooden', players: all, standings: all, ...round, ...others };
}

const kinds = (shown, topic = 'all') => [
  ...new Set(slidesOf(shown, topic, WIDE).map(({ kind }) => kind)),
];

test('every entry is on one page, which has room for it', () => {
  for (const kind of ['pairings', 'names', 'standings', 'boards'])
    for (const aspect of [WIDE, SQUARISH, UPRIGHT])
      for (let count = 0; count <= 300; count++) {
        const pages = paginate(kind, count, aspect);
        const ends = [0, ...pages.map(({ to }) => to)];
        const fits = ({ from, to, columns, rows }, index) =>
          from === ends[index] && to > from && to - from <= columns * rows;
        expect(pages.every(fits) && ends.at(-1) === count, `${kind} ${aspect} ${count}`).toBe(true);
      }
});

test('the wall shows what the room needs at that moment', () => {
  expect(kinds(view(9, 0, { round: 0, rounds: [] }))).toEqual(['players']);
  expect(kinds(view(9, 4, { started: false }))).toEqual(['pairings']);
  expect(kinds(view(9, 3))).toEqual(['pairings', 'standings']);
  expect(kinds(view(9, 3, { boards: 'online' }))).toEqual(['pairings', 'boards', 'standings']);
  expect(kinds(view(9, 0, { boards: 'online', finished: true }))).toEqual(['standings']);
  expect(kinds(view(200, 100, { started: false }))).toEqual(['names']);
  expect(kinds(view(200, 99))).toEqual(['names', 'pairings', 'standings']);
  expect(kinds(view(200, 20))).toEqual(['pairings', 'standings']);
});

test('a chosen topic gives way while it has nothing to show', () => {
  expect(kinds(view(9, 3, { boards: 'online' }), 'boards')).toEqual(['boards']);
  expect(kinds(view(9, 0, { boards: 'online' }), 'boards')).toEqual(['pairings', 'standings']);
});

test('the wall follows the games, and stays with a tournament that has just ended', () => {
  const all = (open) => [
    { id: 'next', round: 0, open_boards: 0 },
    { id: 'blitz', round: 5, open_boards: 0 },
    { id: 'season', round: 3, open_boards: open },
  ];
  expect(followed(all(2), null, 'blitz')).toBe('season');
  expect(followed(all(0), null, 'season')).toBe('season');
  expect(followed(all(0), null, undefined)).toBe('blitz');
  expect(followed(all(2), 'next', 'season')).toBe('next');
  expect(followed(all(2), 'deleted', undefined)).toBe('season');
  expect(followed([], null, undefined)).toBeUndefined();
});
