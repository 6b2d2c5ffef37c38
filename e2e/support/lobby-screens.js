import { Club } from './club.js';

/** A club's lobby, a game in it and its ratings. */
export async function* lobbyScreens(player) {
  const { page } = player;
  const club = await Club.make(
    { url: new URL(page.url()).origin },
    { rules: 'fmjd', members: ['Ada'] },
  );
  const [ada] = club.members;
  await club.ask('~/challenges', { opponent: club.organiser.id, colour: 'white' }, ada);
  await club.enter(player);
  await player.button('Accept').waitFor();
  yield 'lobby';
  await player.press('Set up a game');
  yield 'game for two members';
  await page.keyboard.press('Escape');

  await player.press('Accept');
  await player.square(1).waitFor();
  const room = new URL(page.url()).pathname.replace('room', 'rooms');
  await club.ask(`${room}/moves`, { ply: 0, move: '32-28' }, ada);
  await club.ask(`${room}/moves`, { ply: 1, move: '17-21' });
  await club.ask(`${room}/commands`, { type: 'resign' }, ada);
  await player.button('Rematch').waitFor();
  yield 'club game';
  await player.follow('Lobby');
  await player.follow('Club rating');
  await player.link('Ada').waitFor();
  yield 'club rating';
  await player.follow('Ada');
  await player.link('Ada – Olga').waitFor();
  yield "a member's games";
}
