import { Club } from './club.js';

/** The screens for a club's members and settings, from any page of the server. */
export async function* memberScreens(player) {
  const { page } = player;
  const club = await Club.make({ url: new URL(page.url()).origin });
  await club.enter(player, club.organiser, 'members/add');
  await page.getByLabel('A list').check();
  await page.locator('textarea').fill('Ada;5A');
  await player.button('Add 1 member').waitFor();
  yield 'roster';
  await player.press('Add 1 member');
  await player.button('Make the cards').waitFor();
  yield 'members';
  await player.press('Make the cards');
  await player.button('Print').waitFor();
  yield 'members’ cards';
  await player.follow('Members');
  await player.follow('Ada Link not opened yet');
  await player.button('Export').waitFor();
  yield 'member';
  await player.follow('Setup');
  await player.button('Delete the club…').waitFor();
  yield 'club’s settings';
  await player.follow('Not you?');
  await player.button('New club').waitFor();
  yield 'clubs';
}
