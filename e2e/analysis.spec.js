import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './support/fixtures.js';

const HAARLEM = '1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26';

test('a typed game from a position opens with a warning, and keeps its numbers', async ({
  player,
  page,
}) => {
  await player.paste('Wit: 26, 33\nZwart: 9, 14\n41... 14-19; 42. 3328 B+');
  await player.hears('Read as the starting position');
  await page.keyboard.press('End');
  await page.reload();
  await expect(page.getByText('42.', { exact: true })).toBeVisible();
  expect(await player.exported()).toContain('41... 14-19 42. 33-28 {B+} *');
});

test('a file that is not UTF-8 opens by its byte-order mark, or only in a chosen encoding', async ({
  player,
  page,
}) => {
  const open = async (text, encoding) => {
    await page.goto('/analysis');
    const buffer = Buffer.from(text, encoding);
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.pdn', mimeType: 'text/plain', buffer });
  };
  await open('\ufeff[White "Łukasz"] 32-28 *', 'utf16le');
  expect(await player.exported()).toContain('[White "Łukasz"]');

  await open('[White "René"] 32-28 *', 'latin1');
  await expect(page.getByRole('alert')).toContainText('Choose its encoding');
  await expect(page.getByText('Ren')).toHaveCount(0);
  await player.press('Western European (Windows-1252)');
  expect(await player.exported()).toContain('[White "René"]');
});

test('variations are added, annotated, promoted and deleted, and survive a reload', async ({
  player,
  page,
}) => {
  await player.paste('[Annotator "Kept"] 1. 32-28 {[%clk 1:00:00]} 19-23 *');
  await page.keyboard.press('ArrowRight');
  await player.press('Annotate');
  await page.getByRole('textbox', { name: 'Comment' }).fill('Central } play');
  await player.press('Done');
  await player.click(18, 23);
  await player.type('33-29');
  await player.hears('White played 33-29');
  await page.reload();
  await player.hears('White played 33-29');
  const text = await player.exported();
  expect(text).toContain('[Annotator "Kept"]');
  expect(text).toMatch(/32-28 {\[%clk 1:00:00\] Central . play} 19-23 \(1... 18-23 2. 33-29\)/);

  await player.press('Annotate');
  await player.press('Promote variation');
  expect(await player.exported()).toContain('18-23 (1... 19-23) 2. 33-29 *');
  for (const key of ['ArrowLeft', 'ArrowDown']) await page.keyboard.press(key);
  await player.hears('Black played 19-23');
  await player.press('Delete variation');
  expect(await player.exported()).toContain('18-23 2. 33-29 *');
});

test('a score sheet is typed with names and a result, and kept beside other games', async ({
  player,
  page,
}) => {
  await player.paste('W:W31,35:B1,19,27,30');
  await player.more('Captures');
  await player.hears('2 captures, 1 legal');
  await player.follow('Analyse');
  await player.press('Federation rules');
  await page.getByRole('textbox', { name: 'White' }).fill('Ann "A"');
  await page.getByRole('radio', { name: '0-2' }).check();
  await player.press('Done');
  await player.type(HAARLEM);
  await player.hears('Black took 3');
  expect(await player.exported()).toMatch(
    /\[White "Ann \\"A\\""\].*\[Result "0-2"\].*4. 28x17 19x26 \*/,
  );
  await player.follow('Analyse');
  await expect(page.getByRole('listitem')).toHaveCount(2);
});

test('a finished game is reviewed in one click, and a better move is looked for', async ({
  player,
  page,
}) => {
  await player.open('/play/local', { rules: 'fmjd' });
  for (const move of HAARLEM.match(/\d+[-x]\d+/g)) await player.type(move);
  await player.hears('Black took 3');
  await player.resign();
  await player.press('Review the game');
  await expect(page.getByText('White: 1 blunder')).toBeVisible();
  await page.setViewportSize(PHONE.viewport);
  await page.getByRole('button', { name: /37-32\?\? Blunder/ }).click();
  await expect(
    page.getByText('After 37-32, Black gives two men with 23-29 and takes three.'),
  ).toBeVisible();
  await expect(player.button('2. 37-32??')).toBeInViewport({ ratio: 0.9 });
  await player.press('Best move');
  await expect(page.getByRole('group', { name: 'Variation' })).toBeVisible();
  await player.press('Review');
  await page.getByRole('button', { name: 'Blunder' }).click();
  await player.press('Try again');
  await player.click(37, 32);
  await player.hears('Black gives two men');
  await player.press('Try another move');
  await player.click(38, 32);
  await player.hears('Yes: 38-32');
});

test('a house game is downloaded and comes back as one', async ({ player, page }) => {
  await player.open('/play/computer', { level: 1, colour: 'black', rules: 'house' });
  await player.click(19, 23);
  await player.hears('White played');
  await player.more('Export');
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Download')]);
  const [picture] = await Promise.all([page.waitForEvent('download'), player.press('PNG')]);
  expect(readFileSync(await picture.path(), 'latin1').slice(1, 4)).toBe('PNG');
  await page.goto('/analysis?rules=fmjd');
  await page.locator('[type=file]').setInputFiles(await download.path());
  await expect(page.getByRole('link', { name: 'House rules' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Damier Beginner – You' })).toBeVisible();
});

test('a room offers its PDN while it is played, and the engine only afterwards', async ({
  player,
  page,
  request,
}) => {
  const post = async (path, data, token) => {
    const headers = token && { authorization: `Bearer ${token}` };
    return (await request.post(`/api/v1/rooms${path}`, { data, headers })).json();
  };
  const { id, token } = await post('', { colour: 'white', rules: 'fmjd' });
  await player.open(`/room/${id}`);
  await player.press('Join');
  await player.hears('Waiting for White');
  await post(`/${id}/moves`, { ply: 0, move: '32-28' }, token);
  await player.hears('Your move');
  await player.more('Export');
  await expect(page.getByRole('textbox', { name: 'PDN' })).toHaveValue(/1\. 32-28/);
  await expect(page.getByRole('button', { name: /analysis|Review/ })).toHaveCount(0);
  await player.press('Close');
  await player.click(19, 23);
  await player.hears('Waiting for White');
  await player.resign();
  await player.press('Review the game');
  await expect(page.getByText('White: no mistakes')).toBeVisible();
});

for (const locale of ['en', 'fr', 'nl']) {
  test.describe(() => {
    test.use({ locale });
    test(`a sheet prints six positions a page, and the answers on their own: ${locale}`, async ({
      page,
    }) => {
      for (const [of, count] of [
        ['drills', 12],
        ['drills', 24],
        ['puzzles', 12],
        ['puzzles', 24],
      ]) {
        await page.goto(`/learn/sheet?of=${of}&count=${count}&seed=1`, {
          waitUntil: 'networkidle',
        });
        await expect(page.getByRole('listitem')).toHaveCount(2 * count);
        const pdf = (await page.pdf({ format: 'Letter' })).toString('latin1');
        expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(count / 6 + 1);
      }
    });
  });
}

const OPENING = '1. 32-28 19-23 2. 28x19 14x23';

test('a sheet typed in two parts is mended, and a wrong guess is not exported', async ({
  player,
  page,
}) => {
  await player.paste('W:W31-50:B1-20');
  await player.type(`${OPENING} 3. 37-33 {A} 10-14`);
  await player.hears('37-33, cannot be played');
  await player.type('4. 41-37 5-10');
  await expect(page.getByText('Not played: 37-33 {A} 10-14 41-37 5-10')).toBeVisible();
  await player.click(38, 32);
  await player.hears('41-37, cannot be played');
  await page.reload();
  await player.press('Stop here');
  expect(await player.exported()).toContain('14x23 {Not played: 37-33 (A) 10-14 41-37 5-10} *');

  await player.press('Undo');
  await player.button('14x23').click();
  await player.click(37, 32);
  await player.press('Try the rest from here');
  await player.hears('Mended');
  expect(await player.exported()).toContain(`${OPENING} 3. 37-32 {A} 10-14 4. 41-37 5-10 *`);
});

test('a left-out line is asked for, and stray text is skipped or edited', async ({
  player,
  page,
}) => {
  await player.paste(`${OPENING} 41-37! 5-10 oops 46-41`);
  await player.type('37-32');
  await player.hears('a move seems to be missing');
  await player.type('10-14');
  await player.press('Skip it');
  await player.hears('Mended');
  expect(await player.exported()).toContain('10-14 4. 41-37! 5-10 {Not played: oops} 5. 46-41 *');
  await player.press('Undo');
  await player.press('Edit the text');
  await expect(page.getByRole('textbox')).toHaveValue(`${OPENING} 41-37! 5-10 oops 46-41`);
});

test('a sheet entered move by move carries its later moves over a correction', async ({
  player,
}) => {
  await player.page.goto('/analysis');
  await player.press('Federation rules');
  await player.page.getByRole('radio', { name: '2-0' }).check();
  await player.press('Done');
  await player.click(32, 28, 19, 23, 28, 19, 14, 23, 38, 32, 10, 14, 31, 27);
  await player.button('14x23').click();
  await player.click(37, 32);
  await player.press('Try the rest from here');
  await player.hears('Mended');
  await player.press('Go to the last move');
  await player.press('That was the last move');
  await player.click(5, 10);
  await player.hears('Black played 5-10');
  expect(await player.exported()).toContain('3. 37-32 10-14 4. 31-27 (4. 31-27 5-10) *');
  await player.press('Add to the game itself');
  await expect.poll(() => player.exported()).toContain('3. 37-32 10-14 4. 31-27 5-10 *');
});

test('a deletion makes no variation the game, and is undone and redone', async ({
  player,
  page,
}) => {
  const whole = `${OPENING} 3. 37-32 {A} (3. 33-28) 10-14 *`;
  await player.paste(whole);
  await player.button('3. 37-32').click();
  await player.press('Annotate');
  await player.press('Delete from this move on');
  await player.hears('Deleted 2 moves');
  const cut = `${OPENING} (2... 14x23 3. 33-28) *`;
  expect(await player.exported()).toContain(cut);
  await page.keyboard.press('Control+z');
  await player.hears('White played 37-32');
  expect(await player.exported()).toContain(whole);
  await page.keyboard.press('Control+Shift+Z');
  await player.hears('14x23');
  expect(await player.exported()).toContain(cut);
});

test('the screen writes and numbers moves as the export does', async ({ player, page }) => {
  const moves = page.getByRole('region', { name: 'Moves' });
  await player.paste('[FEN "W:WK4:B13,20,32,37"] 4x27x38x15 *');
  await player.type('4x31x42x15');
  await expect(moves).toHaveText(/4x27x38x15\s+1\.\s+4x31x42x15/);
  await player.open('/play/local', { rules: 'house' });
  await player.click(19, 23, 32, 28, 23, 32);
  await expect(moves).toHaveText(/1\.\s*…\s*19-23\s*2\.\s*32-28\s*23x32/);
  await player.press('More');
  expect(await player.exported()).toContain('1... 19-23 2. 32-28 23x32 *');
});

test('all games are downloaded with their reviews', async ({ player, page }) => {
  await player.paste(HAARLEM);
  await player.press('Review');
  await expect(page.getByText('White: 1 blunder')).toBeVisible();
  await player.follow('Analyse');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    player.press('Download all as PDN'),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/37-32\?\?\s+{After\s+37-32/);
});

test('a faulty variation and an unclosed comment are named for what they are', async ({
  player,
}) => {
  await player.paste('32-28 19-23 (18-23 28x17) 28x19 *');
  await player.hears(/28x17.*kept as a comment/);
  await player.paste('32-28 19-23 {Sharp 28x19 14x23');
  await player.hears(/Reading stops at.*never closed/);
});

test('an annotated copy is a game of its own, and the arrows keep stepping', async ({
  player,
  page,
}) => {
  await player.paste('32-28 19-23 28x19 *');
  await player.paste('32-28 {New.} 19-23 28x19 *');
  await expect(page.getByText('New.')).toBeVisible();
  for (const move of ['32-28', '19-23', '28x19']) {
    await page.keyboard.press('ArrowRight');
    await player.hears(move);
  }
  const annotated = page.url();
  await player.paste('32-28 {New.} 19-23 28x19 *');
  expect(page.url()).toBe(annotated);
});
