import { Club } from './support/club.js';
import { expect, test, testWithOwnServer } from './support/fixtures.js';

const SMALL_PHONE = { width: 320, height: 568 };

const gameLink = ({ page }, pairing) => page.getByRole('link', { name: pairing });

async function playFirstMoves(white, black) {
  await black.hears('Waiting for');
  await white.click(32, 28);
  await black.hears('32-28');
  await black.click(17, 21);
  await white.hears('17-21');
}

test('a challenge opens a game for both, once, and its result is rated', async ({
  server,
  player: ada,
  stranger,
}) => {
  const club = await Club.make(server, { rules: 'fmjd', members: ['Ada', 'Bo'] });
  const bo = await stranger();
  await bo.page.setViewportSize(SMALL_PHONE);
  await club.enter(ada, club.members[0]);
  await club.enter(bo, club.members[1], 'ratings');

  await ada.press('Challenge Bo');
  await ada.page.getByRole('radio', { name: 'White' }).check();
  await ada.press('Send the challenge');
  await expect(bo.page.getByText('You have Black. No clock.')).toBeVisible();
  await bo.press('Accept');
  await expect(ada.page.locator('[data-player="black"]')).toContainText('Bo');
  await playFirstMoves(ada, bo);

  await ada.page.goBack();
  await ada.page.reload();
  await ada.use(gameLink(ada, 'Ada – Bo'));
  // The address of any room opens it too, for whoever holds a link of the club.
  await bo.page.goto(new URL(bo.page.url()).pathname);
  await bo.resign();
  await ada.press('Rematch');
  await expect(bo.button('Decline')).toBeInViewport({ ratio: 1 });
  await bo.fitsTheScreen();
  await bo.press('Decline');
  await expect(ada.page.getByText('Bo has declined your challenge.')).toBeVisible();

  await ada.press('Close');
  await ada.follow('Lobby');
  await ada.follow('Club rating');
  await expect(ada.page.getByRole('row', { name: 'Ada' })).toContainText('1162?');
  await ada.follow('Bo');
  await expect(ada.page.getByText('-162')).toBeVisible();
  await ada.use(gameLink(ada, 'Ada – Bo'));
  await ada.button('Review the game').waitFor();
  await ada.page.goBack();
  await ada.press('Put the games in my library');
  await expect(ada.page.getByRole('heading', { level: 1 })).toHaveText('De Dam – Bo');
  await expect(ada.page.getByRole('link', { name: /Ada.*Bo/ })).toBeVisible();

  const outsider = await stranger();
  await outsider.page.goto(bo.page.url());
  await outsider.hears('Open your personal link');
});

testWithOwnServer(
  'each round opens by itself, also after a restart, and an organiser who plays can go back',
  async ({ server, player: olga }) => {
    const club = await Club.make(server, { rules: 'fmjd', members: ['Ada', 'Bo', 'Cy'] });
    const members = [club.organiser, ...club.members].map(({ id }) => id);
    const cup = { name: 'Cup', system: 'round_robin', boards: 'online', members };
    const path = `/tournaments/${(await club.ask('~/tournaments', cup)).id}`;
    await olga.page.setViewportSize(SMALL_PHONE);
    await club.enter(olga, club.organiser);
    await expect(olga.page.getByText('Nobody else is here now.')).toBeVisible();
    await server.kill();
    await expect(olga.page.getByRole('alert')).toBeVisible();
    await server.start();

    await club.ask(`${path}/rounds`, { round: 1 });
    await expect(olga.page.getByRole('timer')).toContainText('first move');
    await expect(olga.page.getByRole('timer')).toBeInViewport({ ratio: 1 });
    await olga.fitsTheScreen();
    await olga.press('More');
    await olga.button('Resign').waitFor();
    for (const name of ['Abort', 'Take back', 'Share'])
      await expect(olga.button(name)).toHaveCount(0);
    await olga.page.goBack();
    await olga.use(gameLink(olga, 'Cup, round 1').first());

    for (const board of [1, 2])
      await club.ask(`${path}/results`, { round: 1, board, result: '1-1' });
    await expect(olga.page.getByText('An organiser has entered 1-1')).toBeVisible();
    await club.ask(`${path}/rounds`, { round: 2 });
    await expect(olga.page.getByText('Cup, round 2, board')).toBeVisible();
    await olga.press('Tournament');
    await expect(olga.page).toHaveURL(new RegExp(`${path}$`));

    // The next round also finds a player who has left the club's pages.
    await olga.follow('Analyse');
    await expect(olga.page).toHaveURL(/analysis/);
    for (const board of [1, 2])
      await club.ask(`${path}/results`, { round: 2, board, result: '1-1' });
    await club.ask(`${path}/rounds`, { round: 3 });
    await expect(olga.page.getByText('Cup, round 3, board')).toBeVisible();
  },
);
