import { Club } from './club.js';

/** A tournament's screens and the wall, for `everyScreen`. */
export async function* tournamentScreens(player) {
  const { page } = player;
  const server = { url: new URL(page.url()).origin };
  const club = await Club.make(server, { members: ['Ann', 'Bo', 'Cas'] });
  const choose = (name) => player.use(page.getByRole('radio', { name, exact: true }));

  await club.enter(player, club.organiser, 'tournaments/new');
  await page.getByLabel('Name', { exact: true }).fill('Cup');
  await player.press('Choose all (4)');
  await choose('Keizer');
  await player.use(page.locator('main summary'));
  yield 'new tournament';
  await player.press('Make the tournament');
  await player.press('Pair round 1');
  await player.press('Change pairings');
  yield 'pairing by hand';
  await page.keyboard.press('Escape');
  await player.use(player.button('2-0').first());
  await page.getByText('lacks one result').waitFor();
  yield 'results of a round';
  await choose('Cross table');
  await page.getByRole('table').waitFor();
  yield 'cross table';

  await page.goto(club.link(await club.ask('~/wall-links', {}), 'wall'));
  await page.locator('ol').waitFor();
  await page.mouse.move(9, 9);
  await player.press('Hold this page');
  yield 'wall';
}
