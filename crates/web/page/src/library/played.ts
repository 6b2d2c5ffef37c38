// A game that was played in this browser, with its players' names.

import { ask } from '../api/client.svelte';
import { hasServer } from '../api/place';
import type { Colour, GameView } from '../api/types';
import { findRung } from '../ladder/rungs';
import { settings } from '../settings.svelte';
import type { SavedGame } from '../storage/records';
import { read, readAll } from '../storage/store';
import { t } from '../words';

interface Played extends Pick<SavedGame, 'rules' | 'start' | 'moves'> {
  result: GameView['result'];
  names: Record<Colour, string>;
}

async function namesOf({ computer }: SavedGame): Promise<Played['names']> {
  const rung = computer && findRung(await ask('rungs', {}), computer);
  const name = (colour: Colour): string => {
    if (computer?.person === colour) return settings.name || t('you');
    return rung ? t('computer-name', { level: rung.name }) : '?';
  };
  return { white: name('white'), black: name('black') };
}

export async function playedGame(id: string): Promise<Played | null> {
  const saved = await read('game', id);
  if (saved) return { ...saved, names: await namesOf(saved) };
  if (!hasServer || (await readAll('seat', `${id}.`)).size === 0) return null;
  const room = await ask('rooms/{id}', { id });
  const { white, black } = room.players;
  return { ...room, names: { white: white.name ?? '?', black: black.name ?? '?' } };
}
