import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { StaticSite } from './support/files.js';
import { expect, test } from './support/fixtures.js';

const CLUB = `
[White "Łukasz Nowak"][Black "Ann"][Event "Winter"][Date "2024.01.05"][Result "2-0"]
1. 32-28 {Central.} 20-25 2. 31-27 15-20 *
[White "Nowak, L."][Black "Bob"][Date "2019.03.02"][Result "1-1"] 1. 31-27 20-25 2. 32-28 14-20 *
[White "Cas"][Black "Dee"][Rules "house"][Result "0-2"] 19-23 31-26 20-24 36-31 *
[White "Zoë <b>"][Black "Yann"] 32-28 19-23 28-22 14x23! {Kept.} 37-32 (38-32) 10-14 *`;
const POSITION = 'B:W27,28,33-50:B1-19,25';

const fileOf = (text, name = 'Club.pdn', encoding = 'utf8') => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text, encoding),
});
const choose = (page, file) => page.locator('main [type=file]').setInputFiles(file);
const games = (page) => page.getByRole('region', { name: 'Games' }).getByRole('link');
const collection = (page, name) =>
  page.getByRole('main').getByRole('link', { name: new RegExp(`^${name}`) });

async function importClub({ page }, address = '/library') {
  await page.goto(address);
  await choose(page, fileOf(CLUB));
  await expect(games(page)).toHaveCount(3);
}

async function download(player, button = 'Export') {
  const [file] = await Promise.all([player.page.waitForEvent('download'), player.press(button)]);
  return readFileSync(await file.path(), 'utf8');
}

test('a collection is searched, and a game opens where it matched and makes no copy', async ({
  player,
  page,
}) => {
  await importClub(player);
  await expect(page.getByText('3 games added. 1 could not be read.')).toBeVisible();
  await page.getByLabel('Player', { exact: true }).fill('lukasz');
  await player.hears('1 of 3 games');
  await page.getByLabel('The player’s colour').selectOption('Black');
  await player.hears('0 of 3 games');
  await page.getByLabel('Player', { exact: true }).fill('');

  await player.press('Position, pattern or material');
  await page.getByRole('textbox', { name: 'FEN' }).fill(POSITION);
  await player.press('Search');
  await expect(games(page)).toHaveText([/Ann.*after 2 moves/, /Bob/, /Dee.*colours exchanged/]);
  await games(page).nth(1).click();
  await player.hears('White played 32-28');
  await page.keyboard.press('ArrowRight');
  await player.hears('Black played 14-20');
  await page.goBack();

  await player.press('Change');
  await page.getByRole('radio', { name: 'Pattern' }).check();
  await player.press('Clear');
  await player.click(27);
  await player.press('must be empty');
  await player.click(14);
  await player.press('Search');
  await expect(page).toHaveURL(/pattern=W27:E14/);
  await page.reload();
  await expect(games(page)).toHaveText([/Bob/]);
  await player.follow('Analyse');
  await page.getByRole('heading', { name: 'Open a game' }).waitFor();
  await expect(page.getByRole('listitem')).toHaveCount(0);
});

test('a game’s link opens the game itself, and its review and tags reach the export', async ({
  player,
  page,
}) => {
  await page.goto('/library');
  const lost = '[White "Ann"][WhiteElo "900"] 32-28 18-23 37-32 23-29 *';
  await choose(page, fileOf(lost));
  await games(page).click();
  await player.press('Share');
  const { pathname } = new URL(page.url());
  await page.goto(await page.getByLabel('Link to the game').inputValue());
  await expect(page).toHaveURL(new RegExp(pathname));
  await player.press('Review');
  await page.getByText('White: 1 blunder').waitFor();
  await player.follow('Library');
  await player.use(collection(page, 'Club'));
  await player.hears('1 game');
  expect(await download(player)).toContain('37-32??');

  await games(page).click();
  await player.press('Names and result');
  await page.getByLabel('WhiteElo').fill('950');
  await page.keyboard.press('Enter');
  expect(await player.exported()).toContain('[WhiteElo "950"]');
});

test('the tree counts moves for everyone or for one player, and plays them', async ({
  player,
  page,
}) => {
  await importClub(player);
  await player.follow('Opening tree');
  const moves = page.getByRole('region', { name: 'Opening tree' }).getByRole('button');
  await expect(moves).toHaveText([/32-28\s*2\s*100%/, /31-27\s*1/]);
  await expect(moves.first()).toHaveAccessibleName(/White won 2, drawn 0, Black won 0/);
  await page.getByLabel('Player', { exact: true }).fill('ann');
  await expect(moves).toHaveText([/32-28\s*1/]);
  await moves.click();
  await player.hears('White played 32-28');
  await page.reload();
  await expect(moves).toHaveText([/20-25\s*1/]);
});

test('duplicates keep all notes, and edits, moves and deletions lose nothing', async ({
  player,
  page,
  tab,
}) => {
  await importClub(player);
  const other = await tab();
  await other.page.goto('/library');
  await page.getByText('Manage').click();
  await choose(page, fileOf(CLUB.replace('{Central.}', '{Solid.} (33-28)'), 'Again.pdn'));
  await expect(page.getByText('0 games added. 2 duplicates left out. 1 duplicate')).toBeVisible();

  await page.getByText('1 game could not be read').click();
  await page.getByRole('link', { name: /^Game 4, line 6, move 2/ }).click();
  await player.hears('28-22, cannot be played');
  await player.click(28, 19);
  await player.hears('Mended');
  await page.goBack();
  await player.hears('4 games');

  await page.getByText('Manage').click();
  await player.press('Merge spellings');
  for (const name of ['Łukasz Nowak', 'Nowak, L.'])
    await page.getByRole('dialog').getByLabel(name, { exact: true }).check();
  await player.press('Change the games');
  await expect(page.getByText('Changed 1 game to Łukasz Nowak')).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByLabel('Select Zoë <b> – Yann').check();
  await player.press('Delete');
  await player.hears('3 games');
  await player.press('Undo');
  await player.hears('4 games');
  const text = (await download(player)).replace(/\s+/g, ' ');
  expect(text).toContain('32-28 {Central. Solid.} (1. 33-28) 20-25');
  expect(text).toContain('2. 28x19 14x23! {Kept.} 3. 37-32 (3. 38-32) 10-14 *');
  expect(text.match(/White "Łukasz Nowak"/g)).toHaveLength(2);

  await page.getByLabel('Select Cas – Dee').check();
  await player.press('Move');
  await page.getByLabel('A new collection').fill('Juniors');
  await player.press('Create it and move');
  await expect(collection(other.page, 'Juniors')).toContainText('1 game');
  await player.press('Delete the collection');
  await expect(collection(other.page, 'Club')).toHaveCount(0);
  await other.press('Bring back');
  await expect(collection(page, 'Club')).toContainText('3 games');
});

test('a played game and its review are one of my games, and the archive has the library', async ({
  player,
  page,
  stranger,
}) => {
  await player.open('/play/local', { rules: 'fmjd' });
  await player.click(32, 28, 19, 23);
  await player.resign();
  const game = page.url();
  await importClub(player);
  await page.goto(game);
  await player.press('Review the game');
  await page.getByText('White: no mistakes').waitFor();
  await player.follow('Library');
  await expect(collection(page, 'My games')).toContainText('1 game');

  await player.press('Settings');
  const archive = fileOf(await download(player, 'Export everything'), 'all.json');
  const other = await stranger();
  await other.page.goto('/library');
  await collection(other.page, 'My games').waitFor();
  await other.press('Settings');
  await other.page.getByRole('dialog').locator('[type=file]').setInputFiles(archive);
  await other.page.getByText('Imported').waitFor();
  await other.page.goto(`/library/all?fen=${POSITION}`);
  await other.hears('3 of 4 games');
});

test('a file is refused by name, asks for its encoding, or is stopped and taken up again', async ({
  player,
  page,
}) => {
  await page.goto('/library');
  await choose(page, fileOf('PK\x03\x04\0\0\x08', 'Games.zip'));
  await expect(page.getByText('This is no PDN file')).toBeVisible();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    const mebibytes = Array(257).fill(new Blob([new Uint8Array(1 << 20)]));
    dataTransfer.items.add(new File(mebibytes, 'Huge.pdn'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expect(page.getByText('larger than 256 MiB')).toBeVisible();

  const rounds = Array.from({ length: 1200 }, (_, at) => `[White "René"][Round "${at}"] 32-28 *`);
  const many = fileOf(rounds.join('\n'), 'Many.pdn', 'latin1');
  await choose(page, many);
  // Stops as soon as the first batch is in, which a test's own click could not be sure to do.
  await page.evaluate(() => {
    const stop = () =>
      document.querySelector('progress')?.value > 0 &&
      [...document.querySelectorAll('button')].find((one) => one.innerText === 'Stop')?.click();
    new MutationObserver(stop).observe(document.body, { subtree: true, attributes: true });
  });
  await player.press('Western European (Windows-1252)');
  await expect(page.getByText('games added. Stopped.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Many.pdn has not reached its end')).toBeVisible();
  await choose(page, many);
  await player.press('Western European (Windows-1252)');
  await player.hears('1,200 games');
  await expect(games(page).first()).toContainText('René');
});

// The fixture is what this format held on its first day, and never changes.
test('what the library stored in version 1 opens whole', async ({ player, page }) => {
  const fixture = readFileSync(join(import.meta.dirname, 'library-version-1.json'), 'utf8');
  await page.goto('/healthz');
  await page.evaluate(async (stores) => {
    for (const [, stored] of stores.pages)
      stored.index = Uint8Array.from(atob(stored.index), (byte) => byte.charCodeAt(0));
    const opening = indexedDB.open('damier-library', 1);
    opening.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name);
        for (const [key, value] of rows) store.add(value, key);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, JSON.parse(fixture));

  await page.goto('/library');
  await expect(collection(page, 'Juniors')).toContainText('1 game');
  await player.use(collection(page, 'Club'));
  // The deleted game stays deleted, and the refused one is kept to be mended.
  await expect(games(page)).toHaveText([/Zoë – Ann/, /Bob – Zoë/]);
  await expect(page.getByText('1 game could not be read')).toBeVisible();

  await page.goto(`/library/all?fen=${POSITION}`);
  await expect(games(page)).toHaveText([/Ann/, /Bob/, /Dee.*colours exchanged/]);
  await games(page).first().click();
  await expect(page.getByRole('region', { name: 'Moves' })).toHaveText(/Central.*33-28.*31-27!/s);
});

test('the library works in the single file', async ({ player, page }) => {
  const site = await new StaticSite().start();
  await importClub(player, `${pathToFileURL(site.folder)}/damier.html#/library`);
  await page.reload();
  await expect(games(page)).toHaveCount(3);
  site.dispose();
});
