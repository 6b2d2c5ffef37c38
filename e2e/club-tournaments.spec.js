// Tournaments and the wall.

import { readFileSync } from 'node:fs';
import { Club } from './support/club.js';
import { expect, test } from './support/fixtures.js';

const NAMES = ['Ann', 'Bo', 'Cas', 'Dirk', 'Éva', 'Femke', 'Gus', 'Hanna', 'Ivo'];

// Only the server takes part, and compiling the module for each page would be most of the time.
test.beforeEach(({ withoutModule }) => withoutModule());

/** A club of `members`, in which the first `players` are in a tournament, seeded in that order. */
async function setUp(server, { members = NAMES, players = members.length, ...request } = {}) {
  const club = await Club.make(server, { members, rules: 'fmjd' });
  const entered = club.members.slice(0, players).map(({ id }) => id);
  const body = { name: 'Cup', system: 'swiss', boards: 'wooden', members: entered, ...request };
  const { id } = await club.ask('~/tournaments', body);
  const ask = (path = '', change) => club.ask(`/tournaments/${id}${path}`, change);
  const results = async (round) => (await ask()).rounds[round - 1].map(({ result }) => result);
  return { club, id, ask, results, section: `tournaments/${id}` };
}

const nextStep = ({ page }) => page.getByRole('region', { name: 'The next step' });
const choose = (player, name) => player.use(player.page.getByRole('radio', { name, exact: true }));
const result = ({ page }, board, text) =>
  page.getByRole('group', { name: `Board ${board}` }).getByRole('button', { name: text });

test('an evening on wooden boards: one late, one leaving, one result corrected', async ({
  player,
  page,
  server,
}) => {
  const members = NAMES.map((name) => ({ name, group: name === 'Ivo' ? null : 'Juniors' }));
  const club = await Club.make(server, { members });
  await page.setViewportSize({ width: 390, height: 844 });
  await club.enter(player, club.organiser, 'tournaments/new');
  await page.getByLabel('Name', { exact: true }).fill('Cup');
  await page.getByLabel('Members to list').selectOption('Juniors');
  await player.press('Choose all (8)');
  await page.getByLabel('Rounds').fill('2');
  // The first answer is lost, and the second try makes no second tournament.
  const lose = (route) => route.fetch().then(() => route.abort());
  await page.route('**/api/v1/clubs/*/tournaments', lose, { times: 1 });
  await player.press('Make the tournament');
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await player.press('Make the tournament');
  await player.press('Pair round 1');
  expect(await club.ask('~/tournaments')).toHaveLength(1);

  await choose(player, 'Players');
  await player.press('Add players');
  await page.getByRole('searchbox').fill('ivo');
  await page.keyboard.press('Enter');
  await player.press('Add to the tournament');
  await expect(nextStep(player)).toContainText('Ivo is here, but has no game in round 1.');
  await player.press('Pair again');
  await expect(page.getByText('Ivo has a bye')).toBeVisible();

  // A mistaken first result is removed, and the pairings can be changed again.
  await player.use(result(player, 1, '0-2'));
  await expect(player.button('Change pairings')).toBeHidden();
  await player.press('Forfeit or other result of board 1');
  await player.press('Remove the result');
  await expect(player.button('Change pairings')).toBeVisible();

  // The rows stay under the finger, at the page's end too.
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const place = await result(player, 4, '1-1').boundingBox();
  for (const board of [4, 3, 2, 1]) {
    await player.use(result(player, board, '2-0'));
    await expect(nextStep(player)).not.toContainText('Sending');
    expect(await result(player, 4, '1-1').boundingBox()).toEqual(place);
  }
  await player.press('Pair round 2');
  await expect(nextStep(player)).toContainText('Enter each result');
  await player.use(result(player, 4, '1-1'));

  await choose(player, 'Players');
  await player.press('Withdraw Ann');
  await expect(nextStep(player)).toContainText('Ann is leaving, but still has a board');
  await player.press('Result for Ann');
  await player.use(page.getByRole('button', { name: /^(?!.*Ann).* wins by forfeit/ }));
  await player.press('Go to round 2');
  await page.getByLabel('Round', { exact: true }).selectOption('Round 1');
  await player.press('Result of board 1');
  await player.press('1-1 Draw');
  await player.press('Go to round 2');
  for (const board of [2, 3]) await player.use(result(player, board, '0-2'));
  await expect(nextStep(player)).toContainText('The tournament is finished.');

  const [{ id }] = await club.ask('~/tournaments');
  const { rounds } = await club.ask(`/tournaments/${id}`);
  expect(rounds.map((round) => round.map((board) => board.result))).toEqual([
    ['1-1', '2-0', '2-0', '2-0', null],
    [expect.stringMatching(/F$/), '0-2', '0-2', '1-1', null],
  ]);
});

test('results wait out a cut network, and none lands on a board whose players have changed', async ({
  player,
  page,
  server,
}) => {
  const { club, ask, results, section } = await setUp(server, { players: 4 });
  const [first, second] = (await ask('/rounds', { round: 1 })).rounds[0];
  await club.enter(player, club.organiser, section);
  await page.route('**/results', (route) => route.abort());
  await player.use(result(player, 1, '2-0'));
  await player.use(result(player, 2, '2-0'));
  await player.use(result(player, 2, '0-2'));
  await expect(nextStep(player)).toContainText('Sending 2 changes');
  await expect(player.button('Pair round 2')).toBeDisabled();

  const turned = { white: first.black, black: first.white };
  const boards = [turned, { white: second.white, black: second.black }];
  await ask('/rounds/by-hand', { round: 1, boards });
  await page.unroute('**/results');
  await expect(nextStep(player)).toContainText('The result of board 1 was not entered.');
  await expect.poll(() => results(1)).toEqual([null, '0-2']);
  await expect(result(player, 1, '2-0')).toHaveAttribute('aria-pressed', 'false');
});

test('a Swiss at a dead end is paired by hand, against the rules only knowingly', async ({
  player,
  page,
  server,
}) => {
  const { club, ask, section } = await setUp(server, { players: 4 });
  const [, { white, black }] = (await ask('/rounds', { round: 1 })).rounds[0];
  for (const board of [1, 2]) await ask('/results', { round: 1, board, result: '2-0' });
  for (const member of [white, black]) await ask('/withdrawals', { member });
  await club.enter(player, club.organiser, section);
  await player.press('Pair round 2');
  await player.press('Pair by hand');
  await expect(page.getByRole('dialog')).toContainText('They met in round 1.');
  await player.press('Ann');
  await player.press('Cas');
  await player.press('Save the pairings');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(/already met.*Cas, Ann/);
  await player.press('Save against the rules');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await ask()).rounds[1]).toMatchObject([{ white: club.members[2].id }]);
  await expect(nextStep(player)).toContainText('Enter each result');
});

test('online, the wall follows a round by itself, and a result stops a game only when asked', async ({
  player,
  page,
  tab,
  server,
}) => {
  const clock = { initial: 600, increment: 0 };
  const { club, ask, results, section } = await setUp(server, {
    players: 2,
    boards: 'online',
    clock,
  });
  await club.enter(player, club.organiser, section);
  await player.press('The wall');
  await player.press('Make a wall link');
  const wall = (await tab()).page;
  await wall.clock.install();
  await wall.goto(await player.link('Open the wall here').getAttribute('href'));
  await page.keyboard.press('Escape');
  const slide = wall.getByRole('heading', { level: 2 });
  await expect(slide).toHaveText('Players');
  expect(wall.url()).not.toContain('#');

  await player.press('Pair round 1');
  await player.press('Start round 1');
  await expect(nextStep(player)).toContainText('One game is going on.');
  const [[{ room }]] = (await ask()).rounds;
  await club.ask(`/rooms/${room}/moves`, { move: '32-28', ply: 0 }, club.members[0]);
  await wall.reload();
  await expect(slide).toHaveText('Pairings');
  await wall.clock.fastForward(10_000);
  await expect(slide).toHaveText('Live boards');
  await expect(wall.locator('[data-route="32 28"]')).toBeAttached();
  await expect(wall.getByRole('timer')).toHaveCount(2);

  await wall.route('**/api/v1/clubs/*', (route) => route.abort());
  await expect(wall.getByRole('alert')).toContainText('No server since');
  await wall.unroute('**/api/v1/clubs/*');

  // The wall's link has not taken the place of the organiser's.
  await page.reload();
  await player.press('Result of board 1');
  await player.press('0-2 Bo wins');
  expect(await results(1)).toEqual([null]);
  await player.press('Stop the game with this result');
  await expect(slide).toHaveText('Final standings');
  await expect(wall.getByRole('listitem').first()).toHaveText(/1\s*Bo\s*2/);
  await expect(wall.getByRole('alert')).toBeHidden();

  await player.press('The wall');
  await player.press('End all wall links');
  await player.press('Yes, close every wall');
  await expect(wall.getByText('This wall link does not work')).toBeVisible();
});

test('a member finds their board and the square table, and names stay text in the files', async ({
  player,
  page,
  server,
}) => {
  const members = ['Éva', '=1+1', '<b>Cas</b>', 'Dirk "] [x'];
  const { club, ask, section } = await setUp(server, { members, system: 'round_robin' });
  await ask('/rounds', { round: 1 });
  await ask('/results', { round: 1, board: 1, result: '2-0' });
  await club.enter(player, club.members[1], section);
  await expect(page.getByRole('region', { name: 'Your board' })).toHaveText(
    /Round 1, board 2\s+You have White against <b>Cas<\/b>\./,
  );
  await expect(nextStep(player)).toBeHidden();
  await choose(player, 'Cross table');
  await expect(page.getByRole('row').nth(1).getByRole('cell')).toContainText(['1', '×', '2']);

  await player.follow('Print and export');
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), player.press(name)]);
    return readFileSync(await file.path(), 'utf8');
  };
  const pairings = await download('Pairings (CSV)');
  expect(pairings).toMatch(/^\ufeff"Round"/);
  expect(pairings).toContain(`1,2,"'=1+1","<b>Cas</b>"`);
  expect(await download('Games (PDN)')).toContain('[Black "Dirk \\"] [x"]');

  await ask('/delete', {});
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('may have been deleted');
});
