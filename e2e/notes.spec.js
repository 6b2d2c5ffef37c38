import { expect, PHONE, test } from './support/fixtures.js';

const NOTED = `[White "Zoë"][Black "Łukasz"] {[%csl Y28]} 1. 32-28 {Central. [%cal G3732]} 18-23
  ({Or} 19-23 28x19 $16) 2. 37-32 $4 23-29 3. 34x23 17-22 4. 28x17 19x26 0-2`;

const shapes = ({ page }) =>
  page.locator('[data-shape]').evaluateAll((all) => all.map(({ dataset }) => dataset.shape));
const moves = ({ page }) => page.getByRole('region', { name: 'Moves' });

test('the engine deepens until it is stopped or hidden, and its lines are played and inserted', async ({
  player,
  page,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await player.paste('W:W28,31-36,38-50:B1-17,19,20,23');
  await player.press('Engine');
  const panel = page.getByRole('region', { name: "The engine's best lines" });
  await expect(panel.getByRole('listitem')).toHaveCount(3);
  await player.press('Stop');
  const depth = async () => Number(/depth (\d+)/.exec(await panel.textContent())[1]);
  const stoppedAt = await depth();
  await player.fitsTheScreen();
  const hide = (state) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, state);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.searches = 0;
    Worker.prototype.postMessage = function (message) {
      if (message.head?.includes('/analysis')) window.searches += 1;
      postMessage.call(this, message);
    };
  });
  await hide('hidden');
  await player.press('Go on');

  const start = await player.pieces();
  await player.use(page.getByRole('button', { name: /^Threat/ }).locator('b'));
  await player.hears('23-29: move 1 of');
  await player.press('Back to the game');
  await player.use(panel.getByRole('listitem').first().locator('b'));
  await page.keyboard.press('ArrowRight');
  await player.hears('move 2 of');
  await expect(moves(player).getByRole('button')).toHaveCount(0);
  const line = page.getByRole('region', { name: 'The line on the board' }).locator('[data-steps]');
  const [length, shown] = [await line.count(), await player.pieces()];
  expect(shown).not.toBe(start);
  expect([await depth(), await page.evaluate(() => window.searches)]).toEqual([stoppedAt, 0]);
  await player.press('Insert the line');
  await expect(moves(player).getByRole('button')).toHaveCount(length);
  await player.sees(shown);
  await hide('visible');
  await expect(panel).toContainText(/depth (1[2-9]|[2-9]\d)/);
});

test('notes are written beside the board, and shapes are drawn in every way', async ({
  player,
  page,
}) => {
  await player.paste('W:W31-50:B1-20');
  await player.type('3228!');
  await player.type('1923 2819');
  await player.hears('White took 1');
  await player.type('1423 2-0');
  await player.hears('The result is 2-0');
  await player.press('Annotate');
  await page.keyboard.type('Even. ');
  await page.keyboard.press('PageUp');
  await page.keyboard.type('Forced');
  await page.getByLabel('Who stands better').selectOption('10');
  await player.press('1. 32-28!');
  await player.press('Before the move');
  await page.keyboard.type('First');

  const drag = async (from, to, button) => {
    const [a, b] = [await player.centreOf(from), await player.centreOf(to)];
    await page.mouse.move(a.x, a.y);
    await page.mouse.down({ button });
    await page.mouse.move(b.x, b.y);
    await page.mouse.up({ button });
  };
  await drag(19, 23, 'right');
  await drag(5, 5, 'right');
  await drag(5, 5, 'right');
  await player.press('Draw');
  await player.press('Red');
  const screen = await page.context().newCDPSession(page);
  for (const [type, ...squares] of [['touchStart', 18], ['touchMove', 22], ['touchEnd']]) {
    const touchPoints = await Promise.all(squares.map((square) => player.centreOf(square)));
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await player.click(6);
  for (const square of [1, 7]) await player.square(square).press('Enter');
  await player.type('y28');
  await expect.poll(() => shapes(player)).toHaveLength(5);
  expect(await player.exported()).toContain(
    '[Result "2-0"] [GameType "20"] {First} 1. 32-28! {[%csl R06,Y28][%cal G1923,R1822,R0107]} ' +
      '19-23 2. 28x19 $10 {Forced} 14x23 {Even.} *',
  );
});

test('a link and the address itself open the game with its notes elsewhere, at its move', async ({
  player,
  page,
  stranger,
}) => {
  await player.paste(NOTED);
  await expect.poll(() => shapes(player)).toEqual(['Y 28 28']);
  await player.use(moves(player).getByRole('button', { name: /28x19\s±/ }));
  await player.press('Share');
  const link = await page.getByLabel('Link to the game').inputValue();
  await player.press('Close');
  const friend = await stranger();
  await friend.page.goto(link);
  await friend.hears('White took 1');
  expect(await friend.exported()).toBe(await player.exported());

  await player.use(moves(player).getByRole('button', { name: '32-28' }));
  await expect(page).toHaveURL(/at=1#game=1/);
  const address = page.url();
  await friend.page.goto(address);
  await expect.poll(() => shapes(friend)).toEqual(['G 37 32']);
  await friend.page.goto(address.slice(0, -20));
  await friend.hears('This link has been cut short');
  await friend.paste(`> ${link.slice(0, -30)}\n> ${link.slice(-30)}`);
  await friend.hears('White took 1');

  await player.type('!!');
  await expect(page).not.toHaveURL(address);
  await page.goto('/');
  await page.goto(address);
  await expect(moves(player)).toContainText('32-28!!');
  await player.press('Open that one');
  await expect(moves(player)).toContainText(/32-28\s*Central/);
});

test('a game is printed with its diagrams, and its moves are guessed', async ({ player, page }) => {
  await player.paste(NOTED);
  await player.more('Print a booklet');
  await expect(player.button('Print')).toBeEnabled();
  await expect(page.getByRole('figure')).toHaveText([/White to move/, /1\.\s32-28/, /19x26/]);
  await expect(page.getByRole('article')).toContainText(/\[Or 1…\s19-23 2\.\s28x19\s±\]/);
  await page.goBack();

  await player.more('Guess the moves');
  await player.press('Play Black (Łukasz)');
  await player.hears('White played 32-28. What did Black play?');
  await player.click(18, 23);
  await player.hears('White played 37-32');
  await player.type('2024');
  await player.button('Play it out').waitFor();
  await page.reload();
  await player.type('2329');
  await player.hears('White took 1');
  await player.press('Show the move');
  await player.hears('28x17');
  await player.type('19x26');
  await player.hears('That was the last move');
  await expect(page.getByText(/To look at again: 2…\s23-29, 3…\s17-22/)).toBeVisible();
});
