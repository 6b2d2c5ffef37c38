// Searches one finished game for cards, a move at a time, and stores how far it has come.

import { type AnswerOf, callFor, Refused, type RequestOf } from '../../api/call';
import { ask } from '../../api/client.svelte';
import { loadedModule } from '../../api/module';
import type { GameView } from '../../api/types';
import { turnOf } from '../../board/pieces';
import type { Candidate, Records } from '../../storage/records';
import { read, write } from '../../storage/store';
import { type FinishedGame, finishedGames } from './finished-games';
import { addCards } from './kept.svelte';
import { selectCards } from './selection';

/** Few games are longer, and theirs are king moves. */
const MOST_PLIES = 300;
/** In a merge it outweighs any scan that is under way. */
const DONE: Records['scan'] = { plies: MOST_PLIES, done: true, candidates: [] };
/** The refusals after which another try may succeed. */
const PASSING: readonly Refused['reason'][] = ['try_again', 'no_module', 'too_slow'];

/** `ask` would leave endings to the server's tables, and all to the server if the module failed. */
async function askHere<Name extends 'game' | 'clear-mistake'>(
  name: Name,
  request: RequestOf<Name>,
): Promise<AnswerOf<Name>> {
  if (!loadedModule) return ask(name, request);
  const { signal } = new AbortController();
  const text = await loadedModule.ask(callFor(name, 'json', request), 'study', signal);
  return JSON.parse(text) as AnswerOf<Name>;
}

function fenBefore({ start, plies }: GameView, ply: number): string {
  return plies[ply - 1]?.fen ?? start;
}

async function candidateAt(game: FinishedGame, view: GameView, ply: number): Promise<Candidate[]> {
  const { rules, start, plies } = view;
  const moves = plies.slice(0, ply + 1).map(({ text }) => text);
  const { cost, review } = await askHere('clear-mistake', { rules, fen: start, moves });
  const [played, reply] = review?.played.plies ?? [];
  const best = review?.best.plies[0];
  if (!review?.fault || !played || !best) return [];
  const card = {
    rules,
    fen: fenBefore(view, ply),
    played: played.text,
    best: best.text,
    fault: review.fault,
    themes: review.themes,
    game: game.id,
    ply,
    shared: game.sides.length > 1,
    at: game.ended,
  };
  return [{ card, cost, reply: reply?.text ?? '' }];
}

async function judgeMoves(game: FinishedGame, mayGoOn: () => boolean): Promise<boolean> {
  const { rules, start, moves } = await game.load();
  const view = await askHere('game', { rules, fen: start, moves: moves.slice(0, MOST_PLIES) });
  for (const ply of view.plies.keys()) {
    if (!game.sides.includes(turnOf(fenBefore(view, ply)))) continue;
    if (!mayGoOn()) return false;
    // Read each time: another tab may have gone further, or the learner started afresh.
    const scan = await read('scan', game.scanId);
    if (scan && scan.plies > ply) continue;
    const candidates = [...(scan?.candidates ?? []), ...(await candidateAt(game, view, ply))];
    write('scan', game.scanId, { plies: ply + 1, done: false, candidates }, scan);
  }
  return true;
}

/** Stops before any move at which `mayGoOn` says no. Gives whether the game is done with. */
export async function scanGame(game: FinishedGame, mayGoOn: () => boolean): Promise<boolean> {
  try {
    if (!(await judgeMoves(game, mayGoOn))) return false;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // A room that is gone, or moves that cannot be played, will be no better next time.
    if (PASSING.includes(error.reason)) return false;
  }
  const scan = await read('scan', game.scanId);
  await addCards(selectCards(scan?.candidates ?? []));
  write('scan', game.scanId, DONE, scan);
  return true;
}

/** The games that are over by now give no more cards. */
export async function skipFinishedGames(): Promise<void> {
  for (const { scanId } of await finishedGames()) write('scan', scanId, DONE, null);
}
