import { expect } from '@playwright/test';

const at = Date.UTC(2025, 0, 1);
const squares = (first) => Array.from({ length: 20 }, (_, index) => first + index);

const LOST_TO_A_SHOT = {
  id: 'shot',
  rules: 'fmjd',
  start: `W:W${squares(31)}:B${squares(1)}`,
  moves: ['32-28', '18-23', '37-32'],
  computer: { rung: 5, person: 'white' },
  clock: null,
  result: { winner: 'black', reason: 'resignation' },
  touched: at,
};

const ANSWERS = [
  ...[1, 2, 3].map((id) => [`drill.${id}`, { to: 'drill', theme: 'far_row', right: false }]),
  ...[1, 2, 3, 4, 5, 6].map((id) => [`puzzle.${id}`, { to: 'puzzle', puzzle: id, right: id > 2 }]),
  ...[1, 2].map((id) => [`ending.${id}`, { to: 'ending', ending: id, right: false }]),
];

/** Imports a game with one mistake and some missed exercises, and waits for the game's card. */
export async function addMistakes(page) {
  const records = [
    { kind: 'game', id: LOST_TO_A_SHOT.id, value: LOST_TO_A_SHOT },
    ...ANSWERS.map(([id, answer], index) => ({
      kind: 'answer',
      id,
      value: { ...answer, at: at + index },
    })),
  ];
  const text = JSON.stringify({ format: 'damier-browser-data', version: 2, settings: {}, records });
  await page.goto('/learn/cards?all=1');
  // The page that stands in while this one loads has that button too.
  await page.locator('h1').waitFor();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await expect(page.getByRole('dialog')).toContainText('Imported');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Walking into a shot' }).first().waitFor();
}
