// A double tap does nothing that one tap would not.

import { expect, PHONE, test } from './support/fixtures.js';
import { everyScreen } from './support/screens.js';

/** Long enough for the screen to change under the finger. */
const GAP_MS = 150;

test.use(PHONE);

async function doubleTap(control, gap = GAP_MS) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  // The middle of a link that runs over two lines may be beside it.
  const { x, y, width, height } = await control.evaluate((one) => one.getClientRects()[0].toJSON());
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const finger = await page.context().newCDPSession(page);
  await page.mouse.move(0, 0);
  // The taps carry their own times, so that a busy machine cannot stretch the gap.
  const began = Date.now();
  for (const delay of [0, gap]) {
    const timestamp = (began + delay) / 1000;
    await page.waitForTimeout(delay);
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  await finger.detach();
}

/** The rows of a list have the same buttons, and so have the bars around all screens. */
const kindsOf = (buttons) =>
  buttons.map((button) => {
    const row = button.closest('li, tr');
    return row
      ? [row.parentElement.className, row.className, button.className].join()
      : button.outerHTML;
  });

test('every button of every screen takes one click from a double tap', async ({ player, page }) => {
  test.slow();
  const tried = new Set();
  for await (const name of everyScreen(player)) {
    // Clicks are counted and kept from their buttons, so that the screen stays for the next one.
    const counter = await page.evaluateHandle(() => {
      const counter = { clicks: 0, counting: new AbortController() };
      const count = (event) => {
        counter.clicks += 1;
        event.preventDefault();
        event.stopPropagation();
      };
      document.addEventListener('click', count, { capture: true, signal: counter.counting.signal });
      return counter;
    });
    const top = page.locator('dialog, body:not(:has(dialog))');
    const buttons = top
      .locator(
        ':is(a, button, summary):visible:not(:disabled, [data-square], [data-steps], [data-steps] *, .unseen, .unseen *)',
      )
      .filter({ hasNotText: 'Read the position aloud' });
    const kinds = await buttons.evaluateAll(kindsOf);
    const all = kinds.flatMap((kind, at) =>
      tried.has(kind) || !tried.add(kind) ? [] : buttons.nth(at),
    );
    for (const button of all) await doubleTap(button, 0);
    expect.soft(await counter.evaluate(({ clicks }) => clicks), name).toBe(all.length);
    await counter.evaluate(({ counting }) => counting.abort());
    await page.mouse.move(0, 0);
  }
});

test('"Next drill" does not give up the next drill', async ({ player, page }) => {
  await player.open('/learn/class', { seed: 7 });
  await player.press('Show the answer');
  await doubleTap(player.button('Next drill'));
  await expect(page.getByRole('heading')).toHaveText('Drill 2 of 10');
  await expect(player.button('Next drill')).toBeHidden();
});

test('what asks first is not confirmed', async ({ player, page }) => {
  await page.goto('/learn/progress');
  await doubleTap(player.button('Start afresh'));
  await expect(player.button('Clear all progress')).toBeVisible();

  await player.open('/play/local');
  await player.press('More');
  await doubleTap(player.button('Resign'));
  await expect(page.getByRole('group', { name: 'Does Black resign?' })).toBeVisible();
});

test('"Delete from this move on" deletes once', async ({ player }) => {
  await player.paste('32-28 19-23 28x19 14x23');
  await player.press('2. 28x19');
  await player.press('Annotate');
  await doubleTap(player.button('Delete from this move on'));
  await player.hears('Deleted 2 moves');
  await expect(player.button('19-23')).toBeVisible();
});

test('"Create the link" makes one room', async ({ player, page }) => {
  await page.goto('/');
  await player.press('A friend by link');
  await doubleTap(player.button('Create the link'));
  await player.button('QR code').waitFor();
  await player.follow('Play');
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

test('accepting a rematch leaves the new game alone', async ({ player, stranger }) => {
  const friend = await stranger();
  await friend.page.goto(await player.invite({ fen: 'W:W28:B23' }));
  await friend.press('Join');
  await player.hears('has joined');
  await player.click(28, 19);
  await friend.press('Rematch');
  await doubleTap(player.button('Accept'));
  await friend.hears('Your move');
  await player.hears('Waiting for');
  await expect(player.page.getByRole('group')).toHaveCount(0);
});

test('the stepping controls take every tap', async ({ player }) => {
  await player.paste('32-28 19-23 28x19 14x23');
  await doubleTap(player.button('Next move'), 0);
  await player.hears('Black played 19-23');
});
