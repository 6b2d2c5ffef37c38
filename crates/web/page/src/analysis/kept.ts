// The games of the analysis board, as the browser keeps them.

import type { Colour, MoveReview, PdnGame, PdnFault, PdnStep } from '../api/types';
import { bareStep } from '../export/pdn';
import { randomHex } from '../random';
import { link } from '../settings.svelte';
import { forget, load, loadAll, save } from '../storage.svelte';
import { t } from '../words';
import { asText, type Slip, unplayed } from './mending';

export interface KeptGame {
  id: string;
  game: PdnGame;
  /** The way to the position in view: the index of a child at each step. */
  place: number[];
  /** The move at which reading stopped, with those after it. */
  fault: PdnFault | null;
  /** The faults that were mended, as they were, in case a correction proves wrong. */
  slips?: Slip[];
  /** By the move, with the position before it. */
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

/** Keeps a game and gives its address. One that adds nothing to a kept game is that game again. */
export function keep(game: PdnGame, fault: PdnFault | null = null, how: Showing = {}): string {
  const bare = (other: PdnGame): PdnGame => ({
    ...other,
    comment: '',
    line: other.line.map(bareStep),
  });
  const wanted = outline(game);
  const isSame = (kept: KeptGame): boolean =>
    [kept.game, bare(kept.game)].some((other) => outline(other) === wanted);
  const known = game.line.length > 0 && !fault ? allKept().find(isSame) : undefined;
  const place = fault ? game.line.map(() => 0) : [];
  const kept = known ?? { id: randomHex(5), game, place, fault, reviews: {} };
  saveKept(kept);
  return addressOf(kept, how);
}

function outline({ rules, fen, tags, comment, line }: PdnGame): string {
  const steps = (some: PdnStep[]): unknown[] =>
    some.map((step) => [
      step.fen,
      step.strength,
      step.nags,
      step.before,
      step.comment,
      step.variations.map(steps),
    ]);
  return JSON.stringify([rules, fen, tags, comment, steps(line)]);
}

/** With the moves that could not be played as a last comment, so that they are not lost. */
export function withUnplayed({ game, fault }: Pick<KeptGame, 'game' | 'fault'>): PdnGame {
  const copy = structuredClone(game);
  const last = copy.line.at(-1) ?? copy;
  const moves = fault && asText(unplayed(fault));
  if (moves) last.comment = `${last.comment} ${t('fault-unplayed', { moves })}`.trim();
  return copy;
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
