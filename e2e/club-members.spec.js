import { readFileSync } from 'node:fs';
import { Club } from './support/club.js';
import { expect, test } from './support/fixtures.js';

const ROSTER = 'Voornaam;Achternaam;Klas\r\nZoë;van Dam;5A\r\nRené;<b>Petit</b>;5A\r\n';

const cardLinks = (page) => page.locator('main .address').allTextContents();
const isIn = (page, name) => expect(page.locator('main header b')).toHaveText(name);

async function statusOf(page, link) {
  const [address, token] = link.trim().split('#');
  const headers = { authorization: `Bearer ${token}` };
  return (
    await page.request.get(address.replace('/club/', '/api/v1/clubs/'), { headers })
  ).status();
}

/** The server does the next such request, and its answer is lost. */
function loseAnswer(page, path) {
  const lose = (route) => route.fetch().then(() => route.abort());
  return page.route(`**/api/v1/${path}`, lose, { times: 1 });
}

test.beforeEach(({ withoutModule }) => withoutModule());

test('an organiser makes a club and its cards, and neither a lost answer nor a reload loses a link', async ({
  player,
  page,
}) => {
  await page.goto('/');
  await player.follow('Club');
  await player.press('New club');
  await page.getByLabel('The club’s name').fill('De Dam');
  await page.getByLabel('Your name').fill('Olga');
  await loseAnswer(page, 'clubs');
  await player.press('Make the club');
  await expect(page.getByRole('alert')).toContainText('could not be reached');
  await player.press('Make the club');
  await player.press('Keep your link');
  const own = await page.getByRole('textbox', { name: 'Your link' }).inputValue();
  await player.press('I have kept it');

  await player.follow('Add members');
  await page.getByLabel('A list').check();
  const file = { name: 'klas.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER, 'latin1') };
  await page.locator('[type=file]').setInputFiles(file);
  await expect(page.getByRole('row').last()).toContainText('René <b>Petit</b>');
  await player.press('Add 2 members');
  await loseAnswer(page, 'clubs/*/links');
  await player.press('Make the cards');
  await player.button('Print').waitFor();
  const links = await cardLinks(page);
  await page.reload();
  await player.button('Print').waitFor();
  expect(await cardLinks(page)).toEqual(links);
  expect(await statusOf(page, links[0])).toBe(200);
  await player.press('Done');
  await player.press('Yes, I have them all');

  await player.press('Cards…');
  await expect(page.getByRole('dialog')).toContainText('1 member gets a new link');
  await player.press('Make the cards');
  const reprinted = await page.getByLabel('Personal link').inputValue();
  const statuses = [...links, reprinted].map((link) => statusOf(page, link));
  expect(await Promise.all(statuses)).toEqual([200, 401, 200]);

  await player.press('Your link');
  await player.press('Replace my link…');
  await loseAnswer(page, 'clubs/*/links');
  await player.press('Yes, end the old link');
  await player.button('Keep your link').waitFor();
  expect(await statusOf(page, own)).toBe(401);
});

test('a shared computer holds several links, and no other link puts one out', async ({
  player,
  page,
  server,
}) => {
  const club = await Club.make(server, { members: ['Ada', 'Bo'] });
  const [ada, bo] = club.members;
  await club.enter(player, ada);
  await expect(page).toHaveURL(`/club/${club.id}`);
  await expect(player.link('Members')).toBeHidden();
  // Only the part after the # changes, so the page is not loaded again.
  await page.goto(club.link(bo));
  await isIn(page, 'Bo');

  await page.goto(club.link({ token: '0'.repeat(32) }));
  await player.hears('That link does not work');
  await player.follow('Ada De Dam');
  await isIn(page, 'Ada');
  await page.goto(club.link(await club.ask('~/wall-links', {})));
  await expect(page).toHaveURL(`/club/${club.id}/wall`);
  await page.goto(`/club/${club.id}`);
  await isIn(page, 'Ada');

  await player.follow('Not you?');
  await player.use(page.getByRole('listitem').filter({ hasText: 'Ada' }).getByRole('button'));
  await player.press('Remove from this device');
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Who are you?');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(ada.token);
  await page.getByLabel('Type or paste your link').fill(`${club.id} # ${ada.token.toUpperCase()}`);
  await player.press('Enter');
  await isIn(page, 'Ada');
  await club.ask(`~/members/${ada.id}`, { role: 'organiser' });
  await player.follow('Tournaments');
  await expect(player.button('Keep your link')).toBeVisible();

  await club.ask(`~/members/${ada.id}/link`, {});
  await player.hears('no longer works');
  await expect(page.getByRole('listitem')).toHaveText([/Bo/]);
});

test('an organiser changes, exports and erases a member, and deletes the club', async ({
  player,
  page,
  server,
}) => {
  const club = await Club.make(server);
  await club.enter(player, club.organiser, 'members/add');
  await page.getByLabel('Name').fill('Ada');
  await loseAnswer(page, 'clubs/*/members');
  await player.press('Add');
  await page.getByRole('alert').waitFor();
  await player.press('Add');
  await player.hears('Ada is now a member');
  await player.follow('Members');
  await player.follow('Ada Link not opened yet');
  await page.getByLabel('Group').fill('5A');
  await player.press('Save');
  await player.hears('Saved');
  const download = page.waitForEvent('download');
  await player.press('Export');
  const { member } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(member).toMatchObject({ name: 'Ada', group: '5A' });
  await player.press('Erase…');
  await player.press('Yes, erase for good');
  await player.hears('1 member');

  await player.follow('Setup');
  await page.getByLabel('Players can chat').check();
  await player.press('Save');
  await player.hears('Saved');
  expect(await club.ask('~')).toMatchObject({ name: 'De Dam', chat: true });
  await player.press('Delete the club…');
  await page.getByLabel('To be sure').fill('de dam');
  await player.press('Delete for good');
  await expect(page.getByRole('heading', { name: 'Enter your club' })).toBeVisible();
  await expect(club.ask('~')).rejects.toThrow('401');
});
