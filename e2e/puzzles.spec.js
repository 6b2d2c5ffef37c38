import { expect, test } from './support/fixtures.js';

async function shownPuzzle({ page }) {
  await expect(page).toHaveURL(/number=/);
  const number = new URL(page.url()).searchParams.get('number');
  return (await page.request.get(`/api/v1/puzzles/${number}`)).json();
}

async function solve(player, { steps }) {
  for (const { played } of steps.filter((_, ply) => ply % 2 === 0))
    await player.click(...played.route);
}

test('a wrong try is answered and costs rating, and the puzzle is then played to its end', async ({
  player,
  page,
}) => {
  await player.open('/learn/puzzles', { number: 500 });
  const puzzle = await shownPuzzle(player);
  const [{ legal, played }] = puzzle.steps;
  await player.hears('to play and win, with a combination of 3 moves');
  const wrong = legal.find(({ fen }) => fen !== played.fen).routes[0];
  await player.click(...wrong);
  await player.hears(wrong.join('-'));
  await expect(page.getByText(/You: \d+ \(−\d+\)/)).toBeVisible();
  await player.press('Try another move');
  await solve(player, puzzle);
  await player.hears('That is the combination');
  await expect(page.getByText(puzzle.theme_notes[0].about)).toBeVisible();
  await expect(page.getByText(`an estimated rating of ${puzzle.rating}`)).toBeVisible();

  await player.press('Export');
  await expect(page.getByRole('textbox', { name: 'PDN' })).toHaveValue(/Damier puzzle 500/);
  await player.press('Close');
  await player.press('Next puzzle');
  await player.hears('a combination of 2 moves');
});

test('a move that wins as well as the solution costs nothing', async ({ player, page }) => {
  await player.open('/learn/puzzles', { number: 5005 });
  const puzzle = await shownPuzzle(player);
  await player.hears('to play and win');
  await player.click(25, 30);
  await player.hears('That is a good move too');
  await player.press('Try another move');
  await solve(player, puzzle);
  await expect(page.getByText(/You: \d+ \(\+\d+\)/)).toBeVisible();
});

test('the daily puzzle counts once, and a theme gives puzzles of that theme', async ({
  player,
  page,
}) => {
  await page.goto('/learn');
  await player.follow('Solve it');
  await solve(player, await shownPuzzle(player));
  await expect(page.getByText(/You: \d+ \(\+\d+\)/)).toBeVisible();
  await page.goBack();
  await player.follow('See it again');
  await solve(player, await shownPuzzle(player));
  await player.hears('Solved');
  await page.goBack();
  await expect(page.locator('p', { hasText: '1 of 1 right' })).toBeVisible();

  await player.use(page.getByText('By theme'));
  await player.use(page.getByRole('link', { name: 'Coup royal' }));
  const first = await shownPuzzle(player);
  await player.press('Skip');
  await expect(page).not.toHaveURL(new RegExp(`number=${first.number}\\b`));
  for (const { themes } of [first, await shownPuzzle(player)])
    expect(themes).toContain('coup_royal');
});
