import type { Colour, ResultView, Rules, TimeControl } from '../api/types';
import { randomHex } from '../random';
import { forget, load, loadAll, save } from '../storage.svelte';

export const LEVELS = [1, 2, 3, 4] as const;

/** A game on one device or against the computer, as the browser keeps it. */
export interface SavedGame {
  id: string;
  rules: Rules;
  start: string;
  /** Each with every landing. */
  moves: string[];
  computer: { level: number; person: Colour } | null;
  /** `left` has both sides' milliseconds before each move, and then now. */
  clock: (TimeControl & { left: Record<Colour, number>[] }) | null;
  result: ResultView | null;
  /** When it was last played, in milliseconds since 1970. */
  touched: number;
}

export const gameKey = (id: string): string => `game.${id}`;

export function loadGame(id: string): SavedGame | null {
  return load(gameKey(id));
}

export function saveGame(game: SavedGame): void {
  save(gameKey(game.id), { ...game, touched: Date.now() });
}

export function createGame(
  game: Pick<SavedGame, 'rules' | 'start' | 'computer' | 'clock'>,
): string {
  const id = randomHex(5);
  saveGame({ ...game, id, moves: [], result: null, touched: 0 });
  return id;
}

export function savedGames(): SavedGame[] {
  return loadAll('game');
}

export function forgetGame(id: string): void {
  forget(gameKey(id));
  forget(`counts.${id}`);
}
