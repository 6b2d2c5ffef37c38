// The page without a server: after one visit, as static files, and as one file.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { StaticSite } from './support/files.js';
import { expect, testWithOwnServer } from './support/fixtures.js';
import { instantiate } from './support/module.js';

const test = testWithOwnServer.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  site: async ({}, use) => {
    const site = await new StaticSite().start();
    await use(site);
    site.dispose();
  },
});
test.use({ serviceWorkers: 'allow' });

const inRepository = (path) => readFileSync(join(import.meta.dirname, path), 'utf8');
const ready = (page) =>
  expect(page.locator('html')).toHaveAttribute('data-offline', 'ready', { timeout: 30_000 });

test('recorded requests get the same answers from the server and the module', async ({ page }) => {
  const requests = JSON.parse(inRepository('requests.json'));
  const routes = inRepository('../crates/web/page/src/api/routes.ts');
  for (const [, name] of routes.matchAll(/"([^"{]+)": \{"cost":"/g))
    expect(requests.map(([address]) => address.split('?')[0])).toContain(`/${name}`);

  await instantiate(page);
  const answers = await page.evaluate(async (all) => {
    const pairs = [];
    for (const [index, [address, given]] of all.entries()) {
      const language = ['en', 'fr', 'nl'][index % 3];
      const body = typeof given === 'object' ? JSON.stringify(given) : given;
      const headers = { 'accept-language': language, 'content-type': 'application/json' };
      const served = await fetch(`/api/v1${address}`, {
        method: body ? 'POST' : 'GET',
        headers,
        body,
      });
      const { granted, text } = window.call(address, body, language);
      pairs.push([
        [address, granted, text],
        [address, served.ok, await served.text()],
      ]);
    }
    return pairs;
  }, requests);
  for (const [own, served] of answers) expect(own).toEqual(served);
  expect(answers.filter(([[, granted]]) => !granted)).toHaveLength(6);
  expect(await page.evaluate(() => window.core.bench())).toBe(979_086);
});

test('after one visit, all but rooms works with the server gone, reloads included', async ({
  player,
  page,
  server,
}) => {
  await page.goto('/');
  await ready(page);
  await server.kill();

  await player.open('/play/computer', { level: 3, rules: 'fmjd' });
  await player.click(32, 28);
  await player.hears('Black played');
  await page.reload();
  await player.hears('Your move');
  await player.local('W:W31,35:B1,19,27,30');
  await player.click(31, 22);
  await player.hears('Yours takes 1');
  for (const path of ['lessons', 'drills', 'puzzles']) await player.open(`/learn/${path}`);
  await page.goto('/learn/sheet?of=puzzles');
  await expect(page.getByRole('listitem')).toHaveCount(12);
  await page.goto('/analysis');
  await page.getByRole('textbox').fill('32-28 18-23 37-32 23-29');
  await player.press('Open');
  await player.press('Review');
  await expect(page.getByText('White: 1 blunder')).toBeVisible();
  await player.press('Export');
  await Promise.all([page.waitForEvent('download'), player.press('PNG')]);
  await expect(page.getByRole('alert')).toBeHidden();

  await page.goto('/');
  await page.getByRole('button', { name: /friend/ }).click();
  await player.press('Create the link');
  await expect(page.getByRole('alert')).toContainText('could not be reached');
});

test('a static site works under a path, offline too, and says what needs a server', async ({
  player,
  page,
  site,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(`${site.url}index.html#/play/local?rules=fmjd&fen=W:W28,45:B6,23`);
  await player.click(28, 19);
  await player.hears('White took 1 with 28x19');
  await ready(page);
  site.stop();
  await page.reload();
  await player.hears('White took 1 with 28x19');
  await page.goto(`${site.url}#/room/abc`);
  await player.hears('needs a Damier server');
  await page.goBack();
  await player.hears('White took 1 with 28x19');
  expect(asked.filter((url) => url.startsWith('http') && !url.startsWith(site.url))).toEqual([]);
});

test("a static site's address carries a game to another browser", async ({
  player,
  page,
  stranger,
  site,
}) => {
  await page.goto(`${site.url}#/analysis?rules=fmjd`);
  await page.getByRole('textbox').fill('32-28 {Central.} 19-23 *');
  await player.press('Open');
  await player.press('1. 32-28');
  await expect(page).toHaveURL(/at=1&game=1/);
  const friend = await stranger();
  await friend.page.goto(page.url());
  await friend.hears('White played 32-28');
  await expect(friend.page.getByText('Central.')).toBeVisible();
});

test('an update waits for the game, and half an update is none', async ({ player, page, site }) => {
  const [index, worker] = ['index.html', 'sw.js'].map((name) => join(site.folder, name));
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!/activated|redundant/.test(installing.state))
        await new Promise((resolve) => (installing.onstatechange = resolve));
      return installing.state;
    });
  const release = () => page.locator('body').getAttribute('data-release');
  await page.goto(`${site.url}#/play/local?rules=fmjd`);
  await ready(page);

  const digest = async (text) =>
    Buffer.from(await crypto.subtle.digest('SHA-256', Buffer.from(text))).toString('base64');
  const old = readFileSync(index, 'utf8');
  const next = old.replace('<body', '<body data-release="next"');
  const script = readFileSync(worker, 'utf8').replace(await digest(old), await digest(next));
  writeFileSync(worker, script.replace('"version":"', '"version":"next'));
  expect(await update()).toBe('redundant');

  writeFileSync(index, next);
  expect(await update()).toBe('activated');
  await player.click(32, 28);
  await player.hears('White played 32-28');
  expect(await release()).toBeNull();
  await player.follow('Play');
  await expect.poll(release).toBe('next');
  await expect(page.getByRole('link', { name: /On one device/ })).toBeVisible();
});

test('damier.html plays a whole game against Master and reviews it, with the network off', async ({
  player,
  page,
  context,
  site,
}) => {
  test.setTimeout(240_000);
  const file = test.info().outputPath('from a friend.html');
  writeFileSync(file, readFileSync(join(site.folder, 'damier.html')));
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(file)}#/play/computer?level=4&colour=white`);
  await ready(page);
  await player.hears('Black played');
  await player.playToTheEnd();
  await page.reload();
  await player.press('Review the game');
  await expect(page.getByText(/^White: .*blunder/)).toBeVisible({ timeout: 60_000 });
});
