import { expect, test } from 'vitest';
import { lastMeeting, misfitsOf, reseat, swap } from './seating';

/** `ab` is a board, `c` a bye, and `ab:2-0` a board with its result. */
const boards = (text) =>
  text.split(' ').map((entry, index) => {
    const [[white, black = null], result = null] = entry.split(':');
    return { board: index + 1, white, black, result };
  });
const written = (pairs) => pairs.map(({ white, black }) => white + (black ?? '')).join(' ');

/** A capital is a player who is absent. */
function view(players, round, others) {
  return {
    system: 'swiss',
    round: 1,
    started: false,
    rounds: [boards(round)],
    players: [...players].map((letter) => ({
      member: letter.toLowerCase(),
      absences: letter === letter.toLowerCase() ? {} : { 1: 'excused' },
    })),
    ...others,
  };
}

test('a late player joins the one with the bye, and the other boards stay', () => {
  expect(written(reseat(boards('ab cd e'), [...'abcdef']))).toBe('ab cd ef');
  expect(written(reseat(boards('ab cd e'), [...'bcde']))).toBe('cd be');
  expect(written(reseat([], [...'abc']))).toBe('ab c');
});

test('a swap moves two players, or turns one board', () => {
  expect(written(swap(boards('ab cd e'), 'b', 'e'))).toBe('ae cd b');
  expect(written(swap(boards('ab cd e'), 'c', 'd'))).toBe('ab dc e');
});

test('a pairing is compared with who is there', () => {
  expect(misfitsOf(view('abcde', 'ab cd e'))).toEqual({ arrived: [], left: [] });
  expect(misfitsOf(view('AbcdEf', 'ab cd e'))).toEqual({ arrived: ['f'], left: ['a', 'e'] });
  expect(misfitsOf(view('AbCdE', 'ab:2-0 cd e', { started: true })).left).toEqual(['c']);
});

test('in a round robin, a forfeit is a misfit only if that player has come after all', () => {
  const robin = { system: 'round_robin' };
  expect(misfitsOf(view('aBcdE', 'ab:2-0F cd e', robin))).toEqual({ arrived: [], left: [] });
  expect(misfitsOf(view('abcd', 'ab:2-0F cd', robin)).arrived).toEqual(['b']);
  expect(misfitsOf(view('abcd', 'ab:2-0F cd', { ...robin, started: true })).arrived).toEqual([]);
});

test('an earlier game or bye is found, whatever the colours', () => {
  const played = { rounds: [boards('ab c'), boards('ca b'), boards('bc a')] };
  const met = (pair) => lastMeeting(played, boards(pair)[0], 3);
  expect(['ba', 'ac', 'bc', 'b', 'a'].map(met)).toEqual([1, 2, null, 2, null]);
});
