// Measures the library: `node e2e/measure-library.js FILE [LARGER_FILE]`, with DAMIER naming a
// release build. scripts/measure-library makes the files. Memory is read from Linux's /proc.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import config from './playwright.config.js';
import { Player } from './support/player.js';
import { BINARY, Server } from './support/server.js';
import { spread } from './support/spread.js';

const [FILE, LARGER] = process.argv.slice(2);
const STEPS = 20;
const SAMPLE_MS = 250;
/** The last is in no game, so every move of every game is looked at. */
const PATTERNS = [[27, 28, 32], [24], [6, 7, 8, 9, 10]];

function megabytes(pid, file, field) {
  try {
    const text = readFileSync(`/proc/${pid}/${file}`, 'utf8');
    return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(text)?.[1] ?? 0) * 1024) / 1e6;
  } catch {
    return 0;
  }
}

/** The memory and the processor time of all the browser's processes together. */
async function usage(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const sum = (of) => processInfo.reduce((total, one) => total + of(one), 0);
  return {
    memory: sum(({ id }) => megabytes(id, 'smaps_rollup', 'Pss')),
    seconds: sum(({ cpuTime }) => cpuTime),
  };
}

async function measureImport({ page }) {
  const session = await page.context().browser().newBrowserCDPSession();
  await page.goto('/library');
  await page.locator('[data-offline=ready]').waitFor();
  await page.evaluate(() => {
    let last = performance.now();
    window.longestPause = 0;
    setInterval(() => {
      window.longestPause = Math.max(window.longestPause, performance.now() - last);
      last = performance.now();
    }, 10);
  });
  const [before, began] = [await usage(session), performance.now()];
  let peak = 0;
  const sampling = setInterval(
    async () => (peak = Math.max(peak, (await usage(session)).memory)),
    SAMPLE_MS,
  );
  await page.locator('main [type=file]').setInputFiles(FILE);
  await page.getByRole('status').getByText('games').waitFor();
  const seconds = (performance.now() - began) / 1000;
  clearInterval(sampling);
  const processor = (await usage(session)).seconds - before.seconds;
  const pause = await page.evaluate(() => window.longestPause);
  console.log(
    `Import of ${await page.getByRole('status').innerText()}, ${(statSync(FILE).size / 1e6).toFixed(0)} MB: ` +
      `${seconds.toFixed(1)} s (${processor.toFixed(1)} s of processor time). The whole browser went from ` +
      `${before.memory.toFixed(0)} to at most ${peak.toFixed(0)} MB. The page's longest pause was ${pause.toFixed(0)} ms`,
  );
  return page.url();
}

async function measureReopening({ page }, address) {
  const began = performance.now();
  await page.goto(address);
  await page.getByRole('status').getByText('games').waitFor();
  console.log(`Reopening, in a new browser: ${(performance.now() - began).toFixed(0)} ms`);
}

/** From a click until the frame after its answer has been drawn. */
function timed(control) {
  return control.evaluate(
    (element) =>
      new Promise((resolve) => {
        const [began, region] = [performance.now(), document.querySelector('section[aria-busy]')];
        const observer = new MutationObserver(() => {
          if (region.getAttribute('aria-busy') === 'true') return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
        });
        observer.observe(region, { attributeFilter: ['aria-busy'] });
        element.click();
      }),
  );
}

/** Follows the most played move, and gives the positions on the way. */
async function measureTree(player) {
  const { page } = player;
  await player.follow('Opening tree');
  const [times, positions] = [[], []];
  for (let step = 0; step < STEPS; step++) {
    times.push(await timed(page.getByRole('button', { name: 'White won' }).first()));
    await page.waitForTimeout(500);
    positions.push(`${step % 2 ? 'W' : 'B'}:${await player.pieces()}`);
  }
  console.log(`A step in the tree: ${spread(times)}`);
  await page.goBack();
  return positions;
}

async function measureSearch(player, name, items, enter) {
  const times = [];
  for (const item of items) {
    await player.press('Position, pattern or material');
    await enter(item);
    times.push(await timed(player.button('Search')));
    await player.press('Any position');
    await player.page.locator('section[aria-busy=false]').waitFor();
  }
  console.log(`${name}: ${spread(times)}`);
}

async function measureCommand(args, file) {
  const began = performance.now();
  const child = spawn(BINARY, ['games', ...args, '--json', file], { stdio: 'ignore' });
  let peak = 0;
  const sampling = setInterval(
    () => (peak = Math.max(peak, megabytes(child.pid, 'status', 'VmHWM'))),
    50,
  );
  const [code] = await once(child, 'exit');
  clearInterval(sampling);
  if (code !== 0) throw new Error(`damier games ${args[0]} failed`);
  const [seconds, size] = [(performance.now() - began) / 1000, statSync(file).size / 1e6];
  console.log(
    `damier games ${args[0]}, ${size.toFixed(0)} MB: ${seconds.toFixed(1)} s, ${peak.toFixed(1)} MB of memory`,
  );
}

const server = await new Server().start();
// With a profile, the database is on disk as a person's is.
const profile = mkdtempSync(join(tmpdir(), 'damier-profile-'));

async function inBrowser(work) {
  const options = { ...config.projects[0].use.launchOptions, baseURL: server.url };
  const context = await chromium.launchPersistentContext(profile, options);
  context.setDefaultTimeout(600_000);
  return work(new Player(context.pages()[0])).finally(() => context.close());
}

try {
  const address = await inBrowser(measureImport);
  const positions = await inBrowser(async (player) => {
    const { page } = player;
    await measureReopening(player, address);
    const reached = await measureTree(player);
    await measureSearch(player, 'A position', reached, async (fen) => {
      await page.getByRole('textbox', { name: 'FEN' }).fill(fen);
      await page.keyboard.press('Tab');
      await page.locator('[data-piece]').first().waitFor();
    });
    await measureSearch(player, 'A pattern in either colour', PATTERNS, async (squares) => {
      await page.getByRole('radio', { name: 'Pattern' }).check();
      await page.getByLabel('In either colour').check();
      await player.click(...squares);
    });
    return reached;
  });
  for (const args of [['find', '--fen', positions[3]], ['tree']])
    for (const file of [FILE, LARGER].filter(Boolean)) await measureCommand(args, file);
} finally {
  await server.dispose();
  rmSync(profile, { recursive: true });
}
