import { addMistakes } from './cards.js';
import { homeworkScreens } from './homework-screens.js';
import { memberScreens } from './member-screens.js';
import { lobbyScreens } from './lobby-screens.js';
import { tournamentScreens } from './tournament-screens.js';

const SHOT = '[White "Ann"][Black "Bob"] 1. 32-28 {A comment.} 18-23 (19-23) 2. 37-32 23-29 *';
/** A pupil's result on a set with every kind of position. */
export const RESULT =
  '105d0oj35oejmurh06cge56cr800fk20cc3r3114810984g26000c0po8000u0003c8a0000151g00306e2000b58000o00o00a0up1g00000005mhvo00000000b8ggmjfoeli0f327plimjc04i19bu0cc366328g20gk9s404v1hgg8ckm0';

/** Brings up each screen of the product in turn, and yields its name. */
export async function* everyScreen(player) {
  const { page } = player;
  const visit = async (address, landmark) => {
    await page.goto(address);
    await page.locator(landmark).first().waitFor();
  };
  const close = () => page.keyboard.press('Escape');

  await player.local('W:W31,35:B1,19,27,30');
  await player.click(31, 22);
  await player.button('Show me').waitFor();
  yield 'refusal';
  await player.press('Captures');
  await player.hears('1 legal');
  yield 'captures';
  await player.press('Captures');
  await player.click(35, 24, 13);
  await player.resign();
  yield 'game over';
  await player.more('Export');
  await player.button('Download').waitFor();
  yield 'export';

  await player.open('/play/computer', { rules: 'fmjd', initial: 300, increment: 3 });
  await player.click(32, 28);
  await player.hears('Black played');
  yield 'game';
  await player.more('Resign');
  yield 'question';
  await player.press('Yes, resign');
  await page.getByRole('link', { name: /^Play rung/ }).waitFor();
  yield 'rated game over';
  await player.use(page.getByRole('button', { name: /^Your rating/ }));
  yield 'rating';

  await visit('/', '.listing');
  yield 'home';
  await player.press('Any level the computer');
  await page.getByRole('slider').waitFor();
  yield 'rungs';
  await close();
  await player.press('Settings');
  yield 'settings';
  await close();
  await player.press('A friend by link');
  yield 'new game';
  await player.press('Create the link');
  await player.button('QR code').waitFor();
  yield 'room';
  await player.press('QR code');
  yield 'share';
  await close();
  await player.more('Abort');
  yield 'abort';
  await player.press('Keep waiting');
  await player.press('Chat');
  yield 'chat';

  for (const [address, landmark] of [
    ['/learn', 'summary'],
    ['/learn/lessons?step=5', '[data-square]'],
    ['/learn/lessons?about=direct', '[data-square]'],
    ['/learn/exam?stage=2', 'button.primary'],
    ['/learn/drills', '[data-square]'],
    ['/learn/count?fen=W:W31,35:B1,19,27,30', '[data-square]'],
    ['/learn/puzzles?number=1', '[data-square]'],
    ['/learn/sheet?seed=1', 'ol'],
    ['/position', '[data-square]'],
    ['/rules', '[data-square]'],
    ['/nowhere', 'h1'],
  ]) {
    await visit(address, landmark);
    yield address;
  }

  await player.open('/learn/endings', { number: 1 });
  await player.click(49, 43);
  await player.button('Show why').waitFor();
  yield 'ending';

  await player.open('/learn/class', { seed: 7 });
  await player.press('Show the answer');
  await player.button('Next drill').waitFor();
  await visit(page.url(), 'ol');
  yield 'class score';

  await visit('/learn/sets', 'textarea');
  await player.press('New set');
  await player.press('Add positions');
  await page.locator('dialog [aria-pressed]').first().waitFor();
  yield 'positions for a set';
  await player.use(page.locator('dialog [aria-pressed]').first());
  await player.press('Done');
  yield 'set';
  await player.follow('Projector');
  await player.button('Show the answer').waitFor();
  yield 'projector';
  await visit(`/learn/set#code=${RESULT}`, 'h1');
  await player.follow('Start');
  await player.press('Show the move');
  await visit(`/learn/set#code=${RESULT}`, 'ol');
  yield 'homework';
  await visit(`/learn/result#code=${RESULT}`, 'figure');
  yield 'results';

  await visit('/analysis', 'textarea');
  await page.getByRole('textbox').fill(`${SHOT} 32-28 32-28 *`);
  await player.press('Open');
  await page.getByRole('link', { name: 'Ann – Bob' }).waitFor();
  yield 'collection';
  await player.press('Position, pattern or material');
  yield 'position to search for';
  await close();
  await player.follow('Library');
  await page.getByRole('link', { name: 'Pasted games' }).waitFor();
  yield 'library';
  await page.goBack();
  await page.getByRole('link', { name: 'Ann – Bob' }).click();
  await player.press('Tree');
  await page.getByRole('button', { name: 'White won' }).waitFor();
  yield 'opening tree';
  await player.press('Tree');
  await player.press('Engine');
  await page.getByText('depth').waitFor();
  yield 'analysis';
  await player.press('Engine');
  await page.keyboard.press('ArrowRight');
  await player.press('Annotate');
  yield 'notes';
  await player.press('Done');
  await player.more('Print a booklet');
  await page.getByRole('article').waitFor();
  yield 'booklet';
  await player.press('Back');
  await player.more('Guess the moves');
  await player.press('Play Black (Bob)');
  await player.hears('What did Black play?');
  yield 'guessing';
  await player.press('Back');
  for (const dialog of ['Share', 'Names and result']) {
    await player.press(dialog);
    yield dialog;
    await close();
  }
  await player.press('Review');
  await page.getByRole('button', { name: 'Blunder' }).click();
  yield 'review';
  await player.press('Try again');
  await player.hears('Find a better move');
  yield 'try again';

  yield* lobbyScreens(player);

  await addMistakes(page);
  yield 'cards';
  await player.open('/learn/cards');
  await player.press('Show the move');
  await player.button('See the game').waitFor();
  yield 'card';
  await visit('/learn/progress', 'polyline');
  yield 'progress';

  yield* memberScreens(player);
  yield* homeworkScreens(player);
  yield* tournamentScreens(player);
}
