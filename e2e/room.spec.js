// Friend rooms, with a browser for each person.

import { expect, PHONE, test, testWithOwnServer } from './support/fixtures.js';

const OPEN = 'W:W32,33,45:B6,18,19';

const invite = (host, options) => host.invite({ fen: OPEN, ...options });

async function seated(host, stranger, options) {
  const link = await invite(host, options);
  const friend = await stranger();
  await friend.page.goto(link);
  await friend.press('Join');
  await friend.hears('Waiting for');
  await host.hears('has joined');
  return { friend, link };
}

async function opening(white, black) {
  await white.click(32, 27);
  await black.hears('Your move');
  await black.click(19, 24);
  await white.hears('Black played 19-24');
}

test('two friends play to the end, watched by a third, and play again', async ({
  player,
  stranger,
}) => {
  const { friend, link } = await seated(player, stranger, { fen: 'W:W32,37:B19', name: 'Ada' });
  const spectator = await stranger();
  await spectator.page.goto(link);
  await spectator.click(32);
  await spectator.hears('You are watching');
  await expect(spectator.button('Join')).toBeHidden();

  await expect(player.page).toHaveTitle(/Your move/);
  await player.click(32, 28);
  await expect(friend.page).toHaveTitle(/Your move/);
  await friend.click(19, 23);
  await player.hears('take 1 piece');
  await player.click(37, 31);
  await player.hears('Capturing is compulsory: from 28');
  await player.click(28, 19);
  for (const person of [player, friend, spectator])
    await person.hears('White wins: Black has no move left');

  await friend.press('Rematch');
  await player.press('Accept');
  await friend.hears('Your move');
  await expect(friend.page.getByText('You 0 – 1 Ada')).toBeVisible();
  await expect(player.page.locator('[data-player="black"]')).toContainText('Ada');
  await spectator.sees('W32,37:B19');
  await player.follow('Play');
  await expect(player.page.getByRole('list', { name: 'Open' })).toContainText('Their move');
  await expect(player.page.getByRole('list', { name: 'Recent games' })).toContainText('You won');
});

test('take-backs and draws need consent, and resigning asks first', async ({
  player,
  stranger,
}) => {
  const { friend } = await seated(player, stranger);
  await opening(player, friend);
  await friend.press('Take back');
  await player.press('Accept');
  await friend.sees('W27,33,45:B6,18,19');
  await friend.hears('The take-back is agreed');
  await player.more('Offer a draw');
  await friend.press('Decline');
  await player.hears('The draw offer is off');
  await friend.click(19, 24);
  await player.hears('Your move');
  await player.press('More');
  await expect(player.button('Offer a draw')).toBeEnabled();
  await player.press('Resign');
  await player.press('Yes, resign');
  await friend.hears('Black wins: White resigned');

  await player.press('Rematch');
  await friend.press('Accept');
  await friend.hears('Your move');
  await friend.more('Offer a draw');
  await player.press('Accept');
  await friend.hears('Draw by agreement');
});

test('a game can be aborted before the first moves', async ({ player, stranger }) => {
  const { friend } = await seated(player, stranger);
  await friend.more('Abort');
  await friend.press('Yes, call it off');
  await player.hears('called off');
});

test('a premove is played when the turn comes, unless it was cancelled', async ({
  player,
  stranger,
}) => {
  const { friend } = await seated(player, stranger);
  await friend.click(6, 11);
  await friend.press('Cancel premove');
  await friend.click(19, 24);
  await friend.seesMarked('premove', [19, 24]);
  await player.click(32, 27);
  await player.sees('W27,33,45:B6,18,24');
});

test('a capture can be premoved landing by landing', async ({ player, stranger }) => {
  const { friend } = await seated(player, stranger, { fen: 'W:W28,33,45:B18' });
  await friend.click(18, 29, 38);
  await player.click(28, 23);
  await player.sees('W45:B38');
});

test('names and chat stay text, and chat can be muted', async ({ player, stranger }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const { friend } = await seated(player, stranger, { name: markup });
  await expect(friend.page.locator('[data-player="white"]')).toContainText(markup);
  for (const person of [player, friend]) await person.press('Chat');
  await player.page.getByLabel('Message').fill(`${markup} hello`);
  await player.press('Send');
  await expect(friend.page.getByRole('log')).toContainText(`${markup} hello`);
  await friend.press('Mute');
  await expect(friend.page.getByRole('log')).not.toContainText('hello');
  await friend.page.reload();
  await friend.press('Chat');
  await expect(friend.page.getByRole('log')).toHaveText(/^\s*Muted/);
});

test('a line of chat stays marked until it is read', async ({ player, page, stranger }) => {
  const { friend } = await seated(player, stranger);
  await friend.press('Chat');
  await friend.page.getByLabel('Message').fill('Good luck');
  await friend.press('Send');
  await opening(player, friend);
  await page.reload();
  await expect(player.button('Chat')).toHaveClass(/news/);
  await player.press('Chat');
  await expect(page.getByRole('log')).toContainText('Good luck');
  await page.reload();
  await player.hears('Your move');
  await expect(player.button('Chat')).not.toHaveClass(/news/);
});

test('a private link carries a seat, two tabs of it agree, and a wrong one is named', async ({
  player,
  stranger,
}) => {
  const { friend, link } = await seated(player, stranger);
  await player.more('Share');
  await expect(player.page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await player.press('Move to another device…');
  const seat = await player.page.getByRole('textbox', { name: 'Your seat' }).inputValue();
  await player.press('Close');

  const device = await stranger();
  await device.page.goto(`${link}#seat=${'0'.repeat(32)}`);
  await device.hears('not one of this room');
  await device.page.goto('/');
  await device.page.goto(seat);
  await device.hears('Your move');
  await expect(device.page).toHaveURL(link);
  await opening(device, friend);
  await player.sees('W27,33,45:B6,18,24');
});

test('clocks start after both first moves, absence is shown, and the flag falls', async ({
  player,
  stranger,
}) => {
  const { friend } = await seated(player, stranger, { clock: '15 s' });
  const timer = player.page.locator('[data-player="black"]').getByRole('timer');
  await opening(player, friend);
  await expect(timer).toHaveText('0:15');
  await player.click(45, 40);
  await friend.page.close();
  await expect(player.page.locator('[data-player="black"]')).toContainText('away');
  await expect(player.page.getByText('You can claim the win in')).toBeVisible();
  await expect(timer).toHaveText(/0:0\d\.\d/);
  await expect(player.status).toContainText('Black ran out of time', { timeout: 20_000 });
});

testWithOwnServer(
  'seats and moves outlive a reload and a killed server',
  async ({ player, stranger, server }) => {
    const { friend } = await seated(player, stranger);
    await opening(player, friend);
    await friend.page.reload();
    await friend.hears('Waiting for White');

    await server.kill();
    await expect(player.page.getByRole('alert')).toContainText('cannot be reached');
    await expect(friend.page.getByRole('alert')).toBeVisible();
    await friend.press('Take back');
    await friend.hears('could not be reached');
    await server.start();
    await friend.hears('Waiting for White');

    await server.kill();
    await player.click(45, 40);
    await player.sees('W27,33,40:B6,18,24');
    await server.start();
    await friend.hears('White played 45-40. Your move');
    await expect(friend.page.locator('ol button')).toHaveText(['32-27', '19-24', '45-40']);
    await expect(player.page.getByRole('alert')).toBeHidden();
  },
);

/** Stands between a page and its room, to hold back, cut or close the connection. */
async function network(page) {
  const link = { holding: false, held: [], cut: false, sockets: 0, close: null };
  await page.route('**/healthz', (route) => (link.cut ? route.abort() : route.continue()));
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    link.sockets += 1;
    link.close = (code) => Promise.all([socket.close({ code }), server.close()]);
    link.release = () => {
      link.holding = false;
      for (const text of link.held.splice(0)) socket.send(text);
    };
    server.onMessage((text) => {
      if (link.holding && text.includes('"room"')) link.held.push(text);
      else socket.send(text);
    });
  });
  return link;
}

const timerOf = ({ page }, colour) => page.locator(`[data-player="${colour}"]`).getByRole('timer');

async function countsDown(timer) {
  for (let tick = 0; tick < 2; tick++)
    await expect(timer).not.toHaveText(await timer.textContent());
}

test('with the network cut, a move is said not to have arrived and the clock runs', async ({
  player,
  stranger,
  server,
  relay,
}) => {
  const link = await invite(player, { clock: '5 min' });
  const friend = await stranger();
  await friend.page.goto(link.replace(server.url, relay.url));
  await friend.press('Join');
  await opening(player, friend);
  await player.click(45, 40);
  await friend.hears('Your move');
  relay.cut();
  await friend.click(6, 11);
  await friend.hears('Your move has not arrived');
  await countsDown(timerOf(friend, 'black'));
  await expect(friend.page.getByText('unconfirmed')).toBeVisible({ timeout: 20_000 });
  await countsDown(timerOf(friend, 'black'));
  relay.mend();
  await player.hears('Black played 6-11');
  await friend.hears('Waiting for White');
});

test('clocks stand still once the server has said that it is stopping', async ({
  player,
  stranger,
}) => {
  const link = await network(player.page);
  const { friend } = await seated(player, stranger, { clock: '5 min' });
  await opening(player, friend);
  const { sockets } = link;
  link.cut = true;
  await link.close(1012);
  await expect(player.page.getByText('The clocks stand still')).toBeVisible();
  const timer = timerOf(player, 'white');
  const stopped = await timer.textContent();
  await player.page.waitForTimeout(1500);
  await expect(timer).toHaveText(stopped);
  expect(link.sockets, 'no socket is tried before HTTP answers').toBe(sockets);
  link.cut = false;
  await expect(timer).not.toHaveText(stopped);
});

testWithOwnServer(
  'after a restart the clock waits until the player to move is back',
  async ({ player, stranger, server }) => {
    const { friend, link } = await seated(player, stranger, { clock: '5 min' });
    await opening(player, friend);
    await player.page.goto('about:blank');
    await server.kill();
    await server.start();
    const held = friend.page.getByText('The clocks stand still');
    await expect(held).toBeVisible();
    await player.page.goto(link);
    await expect(held).toBeHidden();
    await countsDown(timerOf(friend, 'white'));
  },
);

test('offers that cross on a slow network agree to nothing', async ({ player, stranger }) => {
  const link = await network(player.page);
  const { friend } = await seated(player, stranger);
  await opening(player, friend);
  link.holding = true;
  await friend.more('Offer a draw');
  await friend.button('Withdraw').waitFor();
  await player.more('Offer a draw');
  await player.hears('nothing was done');
  link.release();
  await player.press('Decline');
  await friend.hears('The draw offer is off');
});

test('a player erases their name and chat, from the open page of the other too', async ({
  player,
  stranger,
}) => {
  const { friend } = await seated(player, stranger, { name: 'Ada' });
  for (const [person, line] of [
    [player, 'I live at number 9'],
    [friend, 'Good luck'],
  ]) {
    await person.press('Chat');
    await person.page.getByLabel('Message').fill(line);
    await person.press('Send');
  }
  const lines = friend.page.getByRole('log').locator('bdi');
  await expect(lines).toHaveCount(2);
  await player.press('Erase my name and chat…');
  await player.press('Yes, erase');
  await player.hears('are erased');
  await expect(lines).toHaveText(['Good luck']);
  await expect(friend.page.locator('body')).not.toContainText('Ada');
  expect(await player.page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Ada');
});

test('a line of chat that a dying connection swallows is sent again, once', async ({
  player,
  page,
  stranger,
}) => {
  let swallowed = 0;
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) =>
      text.includes('"chat"') && swallowed++ === 0 ? socket.close() : server.send(text),
    );
  });
  const { friend } = await seated(player, stranger);
  for (const person of [player, friend]) await person.press('Chat');
  await page.getByLabel('Message').fill('Good luck');
  await player.press('Send');
  await expect(friend.page.getByRole('log').locator('bdi')).toHaveText(['Good luck']);
  expect(swallowed).toBe(2);
});

test('a friend who leaves and comes back is announced', async ({ player, stranger }) => {
  const { friend } = await seated(player, stranger);
  const [address, news] = [friend.page.url(), player.page.locator('[aria-live=polite]')];
  await friend.page.goto('about:blank');
  await expect(news.getByText('is away.')).toBeAttached();
  await friend.page.goto(address);
  await expect(news.getByText('is here.')).toBeAttached();
});

test('a room that nobody has joined is called off only after asking', async ({ player }) => {
  await invite(player);
  await player.more('Abort');
  await expect(player.page.getByRole('group', { name: 'Call the game off?' })).toBeVisible();
  await expect(player.button('Keep waiting')).toBeFocused();
  await player.press('Keep waiting');
  await expect(player.button('QR code')).toBeVisible();
  await player.more('Abort');
  await player.press('Yes, call it off');
  await player.hears('called off');
});

testWithOwnServer(
  'links use the address that a friend can reach, and a host can turn chat off',
  async ({ player, server }) => {
    await server.kill();
    await server.start('--public-url', 'https://draughts.example', '--chat', 'off');
    expect(await invite(player)).toMatch(/^https:\/\/draughts\.example\/room\//);
    await expect(player.page.getByText('only on this computer')).toBeHidden();
    await expect(player.button('Chat')).toBeHidden();
  },
);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an offer is in view under every panel, and only Accept accepts it', async ({
    player,
    stranger,
  }) => {
    const { friend } = await seated(player, stranger);
    await opening(player, friend);
    await player.press('Captures');
    await friend.more('Offer a draw');
    for (const panel of ['Captures', 'Chat', 'More', 'Resign']) {
      await expect(player.button('Accept')).toBeInViewport({ ratio: 1 });
      await player.press(panel);
    }
    await expect(player.button('Accept')).toBeInViewport({ ratio: 1 });
    await player.press('Play on');
    await player.more('Share');
    await expect(player.page.getByRole('dialog')).toContainText('Black offers a draw');
    await player.press('Close');
    await player.more('Offer a draw');
    await player.hears('Accept or decline');
    await player.press('Accept');
    await friend.hears('Draw by agreement');

    await player.page.setViewportSize({ width: 320, height: 568 });
    await friend.press('Rematch');
    for (const part of [player.button('Accept'), player.page.getByLabel('Message')])
      await expect(part).toBeInViewport({ ratio: 1 });
  });

  test('the invitation fits, says that it is local, and copies without the Clipboard API', async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    const link = await invite(player);
    await expect(page.getByText('works only on this computer')).toBeVisible();
    await player.fitsTheScreen();
    await player.press('Copy');
    const field = page.getByLabel('Type a move');
    await field.press('ControlOrMeta+V');
    await expect(field).toHaveValue(link);
  });
});
