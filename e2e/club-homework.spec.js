// A club's homework: given, done in the club or at home, and handed in.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Club } from './support/club.js';
import { StaticSite } from './support/files.js';
import { expect, test } from './support/fixtures.js';

const members = [
  { name: 'Ada Smit', group: 'Pupils' },
  { name: 'Bo <b>', group: 'Pupils' },
  { name: 'Cas', group: 'Pupils' },
  { name: 'Dirk', group: 'Adults' },
];

async function give(club, title, items) {
  const set = { title, rules: 'fmjd', items };
  return (await club.ask('~/homework', { set, group: 'Pupils', due: '2999-01-31' })).id;
}

async function resultLink(pupil) {
  await pupil.press('Send my result');
  return pupil.page.getByRole('textbox', { name: 'with your result' }).inputValue();
}

test('lessons are given, done while the club is out of reach, and arrive later', async ({
  server,
  player,
  page,
  stranger,
}) => {
  const club = await Club.make(server, { members, rules: 'fmjd' });
  await club.enter(player, club.organiser, 'homework');
  await player.follow('Give homework');
  await page.getByRole('combobox', { name: 'For' }).selectOption('Pupils');
  await page.getByRole('combobox', { name: 'Work' }).selectOption('Lessons');
  await page.getByRole('checkbox').nth(14).check();
  await page.getByLabel('Stage of the course').selectOption({ index: 1 });
  await page.getByRole('checkbox').nth(4).check();
  await page.getByLabel('Title').fill('Week 1');
  const due = page.getByLabel('Due on');
  await due.fill('2001-01-31');
  await expect(due.and(page.locator(':invalid'))).toBeVisible();
  await due.fill('2999-01-31');
  await player.press('Give it');
  await expect(page.getByText('Nothing in yet: Ada Smit, Bo <b>, Cas')).toBeVisible();

  const ada = await stranger();
  await club.enter(ada, club.members[0]);
  await ada.use(ada.page.getByRole('link', { name: /^Week 1/ }));
  await ada.page.route('**/homework/results', (route) => route.abort());
  await ada.follow('Start');
  await ada.click(47, 41);
  await ada.press('Try again');
  await ada.click(46, 41);
  await ada.press('Next lesson');
  const { frames, tasks } = await club.ask('/course/lessons/21?rules=fmjd');
  for (const frame of frames) await ada.press(frame === frames.at(-1) ? 'Your turn' : 'Next');
  for (const task of tasks) {
    await ada.hears(task.question);
    for (let turn = task.turns[0]; turn;) {
      const [{ plies, text }] = turn.tries;
      await ada.click(...plies[0].route);
      await ada.hears(text ?? 'Go on');
      turn = text === null && task.turns.find(({ fen }) => fen === plies.at(-1).fen);
    }
    await ada.press(task === tasks.at(-1) ? 'See my score' : 'Next');
  }
  await expect(ada.page.getByText('The club cannot be reached just now')).toBeVisible();
  await ada.page.unrouteAll();
  await ada.page.goto(`/club/${club.id}/homework`);
  await expect(ada.page.getByText('1 of 2 right')).toBeVisible();
  await ada.page.goto('/learn?rules=fmjd');
  await expect(ada.page.getByRole('img', { name: 'done', includeHidden: true })).toHaveCount(2);
  await expect(ada.page.getByText('Ada Smit')).toBeVisible();
  await ada.page.goto('/club');
  await ada.use(ada.page.getByRole('listitem').filter({ hasText: 'Ada' }).getByRole('button'));
  await ada.press('Remove from this device');
  await ada.follow('Learn');
  await expect(ada.page.getByRole('img', { name: 'done', includeHidden: true })).toHaveCount(2);
  await expect(ada.page.getByText('Ada Smit')).toBeHidden();

  await expect(page.locator('tbody tr')).toHaveText([/Ada Smit\s*1\/2.*✗.*✓/s]);
  await player.press('Ada Smit');
  await expect(page.getByRole('figure')).toHaveText(/Played 47-41.*Answer: 46-41/s);

  await player.follow('Change or delete');
  await player.press('Choose other work');
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await expect(page.getByRole('listitem')).toHaveText([/Puzzle/, /Puzzle/, /Puzzle/]);
  await player.press('Save');
  await expect(page.getByText('0 of 3 finished')).toBeVisible();
  await player.follow('Change or delete');
  await player.press('Delete the homework');
  await player.press('Yes, delete it');
  await expect(page.getByText('Give a group lessons')).toBeVisible();
});

test('homework goes home as a file and to a static site, and its links come back', async ({
  server,
  player,
  page,
  stranger,
}) => {
  const club = await Club.make(server, { members });
  const [ada, bo] = club.members;
  const id = await give(club, 'Shots', [{ kind: 'puzzle', fen: '', number: 1 }]);
  const [{ legal, played }] = (await club.ask('/puzzles/1')).steps;
  const wrong = legal.find(({ fen }) => fen !== played.fen).routes[0];
  const miss = async (pupil) => {
    await pupil.follow('Start');
    await pupil.click(...wrong);
    await pupil.press('See my score');
  };
  const site = await new StaticSite().start();
  try {
    const pupil = await stranger();
    await club.enter(pupil, ada, 'homework');
    await pupil.press('Take it home');
    const saving = pupil.page.waitForEvent('download');
    await pupil.press('Save as a file');
    const file = join(site.folder, (await saving).suggestedFilename());
    await (await saving).saveAs(file);
    await pupil.page.goto(pathToFileURL(file).href);
    await expect(pupil.page.getByText('For Ada Smit')).toBeVisible();
    await miss(pupil);
    const adas = await resultLink(pupil);
    expect(adas).not.toContain(ada.token);
    await pupil.page.goto(adas);
    await pupil.hears('Handed in: 0 right, with 1 of 1 done');
    await expect(pupil.page.getByText('You have done all your homework')).toBeVisible();

    await club.enter(player, club.organiser, `homework/${id}/links`);
    await page.getByLabel('Address of that copy').fill(site.url);
    await player.press('Save');
    await expect(page.getByLabel('Link to the homework')).toHaveValue(/club\/draughts\/#/);
    const forAll = await page.getByLabel('Link to the homework').inputValue();
    await pupil.page.goto(forAll);
    await miss(pupil);
    await pupil.page.getByLabel('Your name').fill('Bootje');
    const bos = await resultLink(pupil);

    await player.follow('Shots');
    await page
      .getByRole('textbox')
      .fill(`${adas}\nHello ${bos}.\n> ${forAll}\n${adas.slice(0, -9)}`);
    await player.press('Hand in');
    await player.hears('The club had this already');
    await player.hears('cut short');
    await page.getByLabel('Whose is it?').selectOption(bo.id);
    await player.use(player.status.getByRole('button', { name: 'Hand in' }));
    await expect(page.getByRole('figure')).toContainText('2 pupils: Ada Smit, Bo <b>');
    await expect(page.getByText('Nothing in yet: Cas')).toBeVisible();
  } finally {
    site.dispose();
  }
});
