// A search, as the address holds it.

import { COLOURS } from '../board/pieces';
import { chosenRules, link } from '../settings.svelte';
import { OWN } from '../storage/library';
import type { FoundGame, Query } from './types';

export const RESULTS = ['2-0', '1-1', '0-2', 'won', 'lost'] as const;

export const EVERY_GAME: Query = {
  player: '',
  colour: null,
  event: '',
  from_year: null,
  to_year: null,
  result: null,
  fen: '',
  pattern: '',
  material: '',
  turning: 'black_first',
};

export function yearIn(text: string | null): number | null {
  return /^\d{4}$/.test(text ?? '') ? Number(text) : null;
}

export function queryIn(address: URLSearchParams): Query {
  const text = (name: keyof Query): string => address.get(name) ?? '';
  return {
    player: text('player'),
    colour: COLOURS.find((colour) => colour === text('colour')) ?? null,
    event: text('event'),
    from_year: yearIn(text('from_year')),
    to_year: yearIn(text('to_year')),
    result: RESULTS.find((result) => result === text('result')) ?? null,
    fen: text('fen'),
    pattern: text('pattern'),
    material: text('material'),
    turning: text('turning') === 'all' ? 'all' : 'black_first',
  };
}

/** A colour, a win and a loss are a player's. */
export function meant(query: Query): Query {
  if (query.player.trim() !== '') return { ...query };
  const result = query.result === 'won' || query.result === 'lost' ? null : query.result;
  return { ...query, colour: null, result };
}

export function searchAddress(collection: string, query = EVERY_GAME): string {
  return link(`/library/${collection}`, {
    ...query,
    turning: query.turning === 'all' ? 'all' : null,
  });
}

/** Opens a game where it matched. A turned one is shown from Black's side, to look the same. */
export function gameAddress({
  id,
  steps = 0,
  turned,
}: { id: string } & Partial<FoundGame>): string {
  return link(`/analysis/${id}`, { at: steps || null, side: turned ? 'black' : null });
}

/** The analysis board at the search's position, or at the start, with the tree of its player. */
export function treeAddress(collection: string, query: Query): string {
  const { fen, player, colour } = meant(query);
  const rules = collection === OWN ? chosenRules() : 'fmjd';
  const side = colour === 'black' ? colour : null;
  return link('/analysis/new', { rules, fen, tree: collection, player, colour, side });
}
