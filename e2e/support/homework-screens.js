import { Club } from './club.js';

/** A club's homework, for `everyScreen`. */
export async function* homeworkScreens(player) {
  const { page } = player;
  const club = await Club.make({ url: new URL(page.url()).origin }, { members: ['Ann', 'Bo'] });

  await club.enter(player, club.organiser, 'homework/new');
  await player.use(page.getByRole('radio', { name: '3', exact: true }));
  await page.locator('[aria-busy=false] ol:not(:has(li:nth-child(4)))').waitFor();
  yield 'new homework';
  await player.press('Give it');
  await player.follow('To take home');
  await player.button('Save as a file').waitFor();
  yield 'homework to take home';

  const [{ id }] = await club.ask('~/homework');
  const { set, handout } = await club.ask('/sets/read', await club.ask(`~/homework/${id}/links`));
  const result = { name: 'Ann', started: 1, answers: [{ right: true, wrong: [] }] };
  const { code } = await club.ask('/sets/write', { set, handout, result });
  await page.goto(`/club/${club.id}/homework/${id}`);
  await page.getByRole('textbox').fill(code);
  await player.press('Hand in');
  await player.press('Ann');
  yield 'results of homework';

  await club.enter(player, club.members[0], 'homework');
  await player.link('Go on').waitFor();
  yield 'own homework';
}
