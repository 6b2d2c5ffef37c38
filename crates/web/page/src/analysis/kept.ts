// The games of the analysis board, as the browser keeps them.

import type { Colour, MoveReview, PdnGameInput, PdnStepInput } from '../api/types';
import { randomHex } from '../random';
import { link } from '../settings.svelte';
import { same } from '../storage/compare';
import { askToPersist } from '../storage/persistence';
import type { Analysis, Records, StoredGame, StoredStep } from '../storage/records';
import { reviewKey } from '../storage/records';
import { read, readAll, remove, write } from '../storage/store';
import { t } from '../words';
import { SAME_RESULT } from './notes/typed';

/** Three records, so that stepping through a game or reviewing it does not write the game. */
export type KeptGame = Analysis & Pick<Records, 'place' | 'reviews'>;

export async function loadKept(id: string): Promise<KeptGame | null> {
  const [analysis, place, reviews] = await Promise.all([
    read('analysis', id),
    read('place', id),
    read('reviews', id),
  ]);
  return analysis && { ...analysis, place: place ?? [], reviews: reviews ?? {} };
}

/**
 * Stores what differs from `base`: the game as it was loaded, or as this function last gave it
 * back. What another tab has done meanwhile is kept. Reviews go through `saveReview`.
 */
export function saveKept(
  changes: Partial<Omit<KeptGame, 'id' | 'reviews'>>,
  base: KeptGame,
): KeptGame {
  const { place: placeBefore, reviews, ...before } = base;
  // A copy, since a study goes on changing its parts.
  const { place = placeBefore, ...edited } = structuredClone(changes);
  const analysis = { ...before, ...edited, game: storable(edited.game ?? before.game) };
  if (!same(analysis, before)) analysis.touched = Date.now();
  write('analysis', base.id, analysis, before);
  write('place', base.id, place, placeBefore);
  return { ...analysis, place, reviews };
}

export function storable(game: StoredGame): StoredGame {
  const steps = (line: StoredStep[]): StoredStep[] =>
    line.map(({ move, fen, strength, nags, before, comment, variations }) => ({
      ...{ move, fen, strength, nags, before, comment },
      variations: variations.map(steps),
    }));
  return { ...game, line: steps(game.line) };
}

export function saveReview(id: string, key: string, review: MoveReview): void {
  write('reviews', id, { [key]: review }, null);
}

export async function allKept(): Promise<Analysis[]> {
  return [...(await readAll('analysis')).values()].sort((a, b) => b.touched - a.touched);
}

export function forgetKept(id: string): void {
  for (const kind of ['analysis', 'place', 'reviews'] as const) remove(kind, id);
}

/** How a game is first shown. */
interface Showing {
  review?: boolean;
  /** The side at the bottom. */
  side?: Colour | undefined;
  /** How many moves of the main line are played. */
  plies?: number;
}

export function addressOf({ id, game }: Pick<KeptGame, 'id' | 'game'>, how: Showing = {}): string {
  const query = { review: how.review ? 1 : null, side: how.side === 'black' ? 'black' : null };
  return link(`/analysis/${id}`, { rules: game.rules, ...query });
}

/** Keeps a game and gives its address. One that adds nothing to a kept game is that game again. */
export async function keep(
  { game, sheet = null, entering = false }: Pick<Analysis, 'game'> & Partial<Analysis>,
  how: Showing = {},
): Promise<string> {
  const unannotated = { strength: '', nags: [], before: '', comment: '', variations: [] };
  const bare = (other: StoredGame): StoredGame => ({
    ...other,
    comment: '',
    line: other.line.map((step) => ({ ...step, ...unannotated })),
  });
  const wanted = outline(game);
  const isSame = (kept: Analysis): boolean =>
    (sheet ? same(kept.sheet, sheet) : game.line.length > 0 || !(kept.sheet ?? kept.entering)) &&
    [kept.game, bare(kept.game)].some((other) => outline(other) === wanted);
  const known = entering ? undefined : (await allKept()).find(isSame);
  const kept = known ?? { id: randomHex(5), game: storable(game), sheet, entering };
  write('analysis', kept.id, { ...kept, touched: Date.now() }, known ?? null);
  // A game with a fault opens where reading stops.
  const plies = how.plies ?? sheet?.moves.length;
  if (plies !== undefined) write('place', kept.id, Array<number>(plies).fill(0), null);
  askToPersist();
  return addressOf(kept, how);
}

/** What two copies of one game have in common. */
export function outline({ rules, fen, first_number, tags, comment, line }: StoredGame): string {
  const steps = (some: StoredStep[]): unknown[] =>
    some.map((step) => [
      step.fen,
      step.strength,
      step.nags,
      step.before,
      step.comment,
      step.variations.map(steps),
    ]);
  return JSON.stringify([rules, fen, first_number, tags, comment, steps(line)]);
}

/** For a file: with the moves that could not be played, and the review of each fault. */
export function forExport({
  game,
  sheet,
  reviews,
}: Pick<KeptGame, 'game' | 'sheet' | 'reviews'>): PdnGameInput {
  const line = game.line.map((step, index): PdnStepInput => {
    const review = reviews[reviewKey((game.line[index - 1] ?? game).fen, step.fen)];
    if (!review?.fault) return step;
    const { verdict, message, best } = review;
    return { ...step, review: { verdict, message, best: best.plies.map(({ text }) => text) } };
  });
  return { ...game, line, sheet };
}

export type Tags = StoredGame['tags'];

/** Empty where a PDN file says that it is unknown. A result is given as it is exported. */
export function tagOf(tags: Tags, name: string): string {
  const value = tags.find(([other]) => other === name)?.[1].trim() ?? '';
  if (/^[?*.]*$/.test(value)) return '';
  return name === 'Result' ? (SAME_RESULT[value] ?? value) : value;
}

export function titleOf(tags: Tags): string {
  const [white, black] = [tagOf(tags, 'White'), tagOf(tags, 'Black')];
  if (white || black) return t('pairing', { white: white || '?', black: black || '?' });
  return tagOf(tags, 'Event') || t('untitled-game');
}

/** The event, date and result, as far as they are known. */
export function particularsOf(tags: Tags): string {
  const known = ['Event', 'Date', 'Result'].map((name) => tagOf(tags, name));
  return known.filter((value) => value !== '' && value !== titleOf(tags)).join(' · ');
}
