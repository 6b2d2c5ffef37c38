// @vitest-environment happy-dom
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { ask } from '../api/client.svelte';
import { language } from '../language.svelte';
import { MoveEntry } from './entry.svelte';
import { CIRCLE, LONGER_CAPTURE, QUIET, SAME_END, TOO_SHORT } from './positions.fixture';

vi.mock('../api/client.svelte', async (original) => ({ ...(await original()), ask: vi.fn() }));

beforeEach(async () => {
  ask.mockReset();
  await language.speak('en');
});

function entering(turn, guided = true) {
  const model = { position: turn, legal: turn.legal, guided, play: vi.fn(), onmiscount: vi.fn() };
  const entry = new MoveEntry(turn, model);
  const click = async (...squares) => {
    for (const square of squares) await entry.click(square);
  };
  return { model, entry, click };
}

describe('a legal move is played without asking the coach', () => {
  test.each([
    ['a step', QUIET, [32, 28], [32, 28]],
    ['each landing', LONGER_CAPTURE, [35, 24, 13], [35, 24, 13]],
    ['the last square', LONGER_CAPTURE, [35, 13], [35, 24, 13]],
    ['after another piece was picked up', LONGER_CAPTURE, [31, 35, 13], [35, 24, 13]],
    ['a landing that tells two captures apart', SAME_END, [4, 15, 42], [4, 31, 42, 15]],
    ['a piece that only one of two captures takes', SAME_END, [4, 15, 32], [4, 27, 38, 15]],
    ['a circle', CIRCLE, [38, 27, 18, 29, 38], [38, 27, 18, 29, 38]],
  ])('%s', async (_, turn, clicks, route) => {
    const { model, click } = entering(turn);
    await click(...clicks);
    const { fen } = turn.legal.find(({ routes }) => routes[0].join() === route.join());
    expect(model.play.mock.calls).toEqual([[route, fen]]);
    expect(ask).not.toHaveBeenCalled();
  });
});

test('a move is typed without its dash on any board', async () => {
  const { model, entry } = entering(QUIET);
  await entry.type('3228');
  expect(model.play.mock.calls[0][0]).toEqual([32, 28]);
});

test('a last square that names two captures offers both', async () => {
  const { model, entry, click } = entering(SAME_END);
  await click(4, 15);
  expect(model.play).not.toHaveBeenCalled();
  expect(entry.notice.words()).toContain('2 different captures');
  expect(entry.scene.landings).toEqual([27, 38, 31, 42]);
});

test('a second tap puts a piece down, though its capture ends there', async () => {
  const { model, entry, click } = entering(CIRCLE);
  await click(38, 38);
  expect(entry.path).toEqual([]);
  expect(model.play).not.toHaveBeenCalled();
  await entry.type('38x38');
  expect(model.play).toHaveBeenCalledWith([38, 27, 18, 29, 38], 'B:WK38:B1');
});

test('a last square that is a jump of its own goes to the coach', async () => {
  const { model, click } = entering(CIRCLE);
  ask.mockResolvedValue(TOO_SHORT);
  await click(38, 27, 38);
  expect(ask.mock.calls[0][1]).toMatchObject({ move: '38x27x38', traced: true });
  expect(model.play).not.toHaveBeenCalled();
});

test('a short capture is refused, and drawn beside the required one', async () => {
  const { model, entry, click } = entering(LONGER_CAPTURE, false);
  ask.mockResolvedValue(TOO_SHORT);
  await click(31, 22);
  expect(model.onmiscount).toHaveBeenCalledOnce();
  expect(entry.notice.words()).toBe('Yours takes 1.');
  expect(entry.scene.arrows.map(({ tone, route }) => [tone, route])).toEqual([
    ['yours', [31, 22]],
    ['required', [35, 24, 13]],
  ]);
});

test('without guidance nothing shows which piece must capture', async () => {
  const { entry, click } = entering(LONGER_CAPTURE, false);
  expect(entry.scene.bound).toBeUndefined();
  await click(31);
  expect(entry.notice).toBeNull();
  expect(entry.scene.arrows).toEqual([]);
});

test('the count of jumps follows a jump that is taken back', async () => {
  const { entry, click } = entering(CIRCLE);
  await click(38, 27, 18);
  expect(entry.notice.words()).toContain('2 jumped so far');
  entry.takeBack();
  expect(entry.notice.words()).toContain('1 jumped so far');
  entry.takeBack();
  expect(entry.notice).toBeNull();
});

test('an answer that comes after the position has changed plays nothing', async () => {
  const { model, entry } = entering(QUIET);
  ask.mockImplementation(() => {
    model.position = SAME_END;
    return { legal: true, route: [32, 28], fen: 'B:W28:B19' };
  });
  await entry.type('32:28');
  expect(ask).toHaveBeenCalledOnce();
  expect(model.play).not.toHaveBeenCalled();
});
