// Measures the page: `node e2e/measure.js`, with DAMIER naming a release build.

import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import config from './playwright.config.js';
import { instantiate } from './support/module.js';
import { Player } from './support/player.js';
import { BINARY, Server } from './support/server.js';
import { spread } from './support/spread.js';

const SLOWDOWN = 4;
const BENCH_ROUNDS = 7;
const CLICKS = 60;
const REVIEWED_PLIES = 100;
const GAMES_A_RUNG = 3;

async function firstLoad(player) {
  await player.open('/play/local');
  const sizes = await player.page.evaluate(() =>
    performance
      .getEntries()
      .map(({ name, transferSize }) => (/\.(wasm|woff2)$/.test(name) ? 0 : (transferSize ?? 0))),
  );
  console.log(`First load: ${(sizes.reduce((a, b) => a + b) / 1000).toFixed(1)} kB`);
}

/** The engine's bench in the module and in the binary, by turns. The best of each counts. */
async function search({ page }) {
  const module = await (await page.request.get(await instantiate(page))).body();
  console.log(`Module: ${(gzipSync(module).length / 1000).toFixed(0)} kB gzipped`);
  const best = { native: Infinity, browser: Infinity };
  let nodes;
  for (let round = 0; round < BENCH_ROUNDS; round++) {
    const began = performance.now();
    execFileSync(BINARY, ['bench']);
    const between = performance.now();
    nodes = await page.evaluate(() => window.core.bench());
    best.native = Math.min(best.native, between - began);
    best.browser = Math.min(best.browser, performance.now() - between);
  }
  const speed = (ms) => `${(nodes / ms / 1000).toFixed(2)} M nodes/s`;
  const share = ((100 * best.native) / best.browser).toFixed(0);
  console.log(
    `Bench, ${nodes} nodes: ${speed(best.browser)}, ${share}% of native's ${speed(best.native)}`,
  );
}

/** Each rung below Master plays itself. The slowdown does not reach workers, so none is used. */
async function rungs({ page }) {
  await instantiate(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const ladder = await (await page.request.get('/api/v1/rungs')).json();
  for (const { rung } of ladder.slice(0, -1)) {
    const times = await page.evaluate(
      ({ rung, games }) => {
        const times = [];
        for (let game = 0; game < games; game++) {
          for (const moves = []; ;) {
            const request = { rules: 'fmjd', moves, rung, seed: game * 1000 + moves.length };
            const began = performance.now();
            const { move } = JSON.parse(window.call('/computer', JSON.stringify(request)).text);
            if (!move) break;
            times.push(performance.now() - began);
            moves.push(move);
          }
        }
        return times;
      },
      { rung, games: GAMES_A_RUNG },
    );
    console.log(`Rung ${rung}, CPU slowed ${SLOWDOWN} times: ${spread(times)}`);
  }
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
}

/** From the click's own time stamp until the frame after it has been drawn. */
async function clicks(player) {
  const { page } = player;
  await player.open('/play/local');
  await page.locator('[data-offline=ready]').waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(() => {
    window.delays = [];
    const drawn = ({ timeStamp }) =>
      requestAnimationFrame(() =>
        setTimeout(() => window.delays.push(performance.now() - timeStamp)),
      );
    addEventListener('click', drawn, true);
  });
  const marked = ['can land here', 'must capture', 'can move'].map(
    (mark) => `[aria-label*="${mark}"]`,
  );
  for (let click = 0; click < CLICKS; click++) {
    await page.waitForTimeout(500);
    const { x, y } = await page.locator(marked.join()).first().boundingBox();
    await page.mouse.click(x + 9, y + 9, { delay: 80 });
  }
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const delays = await page.evaluate(() => window.delays);
  console.log(`Click, CPU slowed ${SLOWDOWN} times: ${spread(delays)}`);
}

/** Casual's games are full of faults, and each fault is searched twice. */
async function review(player) {
  const { page } = player;
  let moves = [];
  while (moves.length < REVIEWED_PLIES) {
    const data = { rules: 'fmjd', moves, level: 2 };
    const { move } = await (await page.request.post('/api/v1/computer', { data })).json();
    moves = move ? [...moves, move] : [];
  }
  await page.goto('/analysis?rules=fmjd');
  await page.getByRole('textbox').fill(moves.join(' '));
  await player.press('Open');
  await player.press('Review');
  const began = performance.now();
  await page.getByText(/^White: /).waitFor({ timeout: 120_000 });
  console.log(
    `Review of ${moves.length} plies: ${((performance.now() - began) / 1000).toFixed(1)} s`,
  );
}

const server = await new Server().start();
const browser = await chromium.launch(config.projects[0].use.launchOptions);
try {
  const viewport = { width: 360, height: 640 };
  const player = new Player(await browser.newPage({ baseURL: server.url, viewport }));
  for (const measure of [firstLoad, search, rungs, clicks, review]) await measure(player);
} finally {
  await browser.close();
  await server.dispose();
}
