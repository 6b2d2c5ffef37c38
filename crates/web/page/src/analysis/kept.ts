// The games of the analysis board, as the browser keeps them.

import type { Colour, MoveReview, PdnGame, PdnReading } from '../api/types';
import { randomHex } from '../random';
import { link } from '../settings.svelte';
import { forget, load, loadAll, save } from '../storage.svelte';
import { t } from '../words';

export type Fault = NonNullable<PdnReading['fault']>;

export interface KeptGame {
  id: string;
  game: PdnGame;
  /** The way to the position in view: the index of a child at each step. */
  place: number[];
  /** The move at which reading stopped, with those after it. */
  fault: Fault | null;
  /** By the positions before and after the move. */
  reviews: Partial<Record<string, MoveReview>>;
  /** When it was last changed, in milliseconds since 1970. */
  touched: number;
}

export const keptKey = (id: string): string => `analysis.${id}`;

export function loadKept(id: string): KeptGame | null {
  return load(keptKey(id));
}

export function saveKept(kept: Omit<KeptGame, 'touched'>): void {
  save(keptKey(kept.id), { ...kept, touched: Date.now() });
}

export function allKept(): KeptGame[] {
  return loadAll<KeptGame>('analysis').sort((a, b) => b.touched - a.touched);
}

export function forgetKept(id: string): void {
  forget(keptKey(id));
}

/** How a game is first shown. */
interface Showing {
  review?: boolean;
  /** The side at the bottom. */
  side?: Colour | undefined;
}

export function addressOf({ id, game }: Pick<KeptGame, 'id' | 'game'>, how: Showing = {}): string {
  const query = { review: how.review ? 1 : null, side: how.side === 'black' ? 'black' : null };
  return link(`/analysis/${id}`, { rules: game.rules, ...query });
}

/** Keeps a game and gives its address. A game that was opened before is found again. */
export function keep(game: PdnGame, fault: Fault | null = null, how: Showing = {}): string {
  const outline = ({ rules, fen, tags, line }: PdnGame): string =>
    JSON.stringify([rules, fen, tags, line.map((step) => step.fen)]);
  const same = (kept: KeptGame): boolean => outline(kept.game) === outline(game);
  const known = game.line.length > 0 && !fault ? allKept().find(same) : undefined;
  const place = fault ? game.line.map(() => 0) : [];
  const kept = known ?? { id: randomHex(5), game, place, fault, reviews: {} };
  saveKept(kept);
  return addressOf(kept, how);
}

export type Tags = PdnGame['tags'];

/** Empty where a PDN file says that it is unknown. */
export function tagOf(tags: Tags, name: string): string {
  const value = tags.find(([other]) => other === name)?.[1].trim() ?? '';
  return /^[?*.]*$/.test(value) ? '' : value;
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
