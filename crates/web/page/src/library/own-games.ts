// Brings the library up to date with the games that were played or analysed in this browser.

import { forExport, loadKept, tagOf } from '../analysis/kept';
import { ask, messageOf } from '../api/client.svelte';
import { recordOf, writePdn } from '../export/pdn';
import type { Analysis } from '../storage/records';
import { readAll } from '../storage/store';
import { library } from './client.svelte';
import { playedGame } from './played';
import type { Source } from './worker/mirror';

const BATCH = 50;
/** With fewer, and no names or result, an analysis is no game. */
const GAME_PLIES = 20;

type Dated = Source & { touched: number; isRoom?: boolean };

/** The rooms that have been asked for in this visit. */
const askedFor = new Set<string>();
let latest = Promise.resolve();

function isSketch({ game: { tags, line } }: Analysis): boolean {
  return line.length < GAME_PLIES && ['White', 'Black', 'Result'].every((tag) => !tagOf(tags, tag));
}

async function sources(): Promise<Dated[]> {
  const [games, seats, analyses, reviews] = await Promise.all([
    readAll('game'),
    readAll('seat'),
    readAll('analysis'),
    readAll('reviews'),
  ]);
  const all: Dated[] = [];
  for (const analysis of analyses.values()) {
    const { id, touched } = analysis;
    const stamp = `${touched} ${Object.keys(reviews.get(id) ?? {}).length}`;
    all.push({ kind: 'analysis', id, touched, stamp, isSketch: isSketch(analysis) });
  }
  for (const { id, moves, result, touched } of games.values())
    if (result && moves.length > 0)
      all.push({ kind: 'played', id, touched, stamp: `${moves.length} ${moves.at(-1) ?? ''}` });
  for (const { room, over, touched } of seats.values())
    if (over) all.push({ kind: 'played', id: room, touched, stamp: 'over', isRoom: true });
  return all;
}

async function textOf({ kind, id, touched }: Dated): Promise<string | null> {
  if (kind === 'analysis') {
    const kept = await loadKept(id);
    return kept && writePdn([forExport(kept)]);
  }
  const played = await playedGame(id);
  if (!played || played.moves.length === 0) return null;
  const { rules, start, moves, result, names } = played;
  const view = await ask('game', { rules, fen: start, moves });
  return writePdn([await recordOf({ ...view, result }, names, new Date(touched))]);
}

/** One that cannot be written now is tried again next time. */
async function takeIn(changed: readonly Dated[]): Promise<void> {
  for (let first = 0; first < changed.length; first += BATCH) {
    const written: [Source, string][] = [];
    for (const source of changed.slice(first, first + BATCH)) {
      const text = await textOf(source).catch((error: unknown) => void messageOf(error));
      if (text) written.push([source, text]);
    }
    if (written.length > 0) await library('mirror', written);
  }
}

async function update(): Promise<void> {
  // The worker hands back what it was given.
  const changed = (await library('outdated', await sources())) as Dated[];
  await takeIn(changed.filter(({ isRoom }) => !isRoom));
  const rooms = changed.filter(({ id, isRoom }) => isRoom && !askedFor.has(id));
  for (const { id } of rooms) askedFor.add(id);
  // Nothing waits for the network.
  takeIn(rooms).catch(messageOf);
}

export function updateOwnGames(): Promise<void> {
  latest = latest.then(update, update);
  return latest;
}
