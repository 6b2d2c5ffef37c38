// Played games and analyses are records of their own. The library holds each as PDN, to search it.

import { OWN } from '../../storage/library';
import type { Games } from './games';

export interface Source {
  kind: 'played' | 'analysis';
  id: string;
  /** Changes whenever the game does. */
  stamp: string;
  /** A few moves that were tried out. They are no game, unless the library has them already. */
  isSketch?: boolean;
}

const keyOf = ({ kind, id }: Pick<Source, 'kind' | 'id'>): string => `${kind} ${id}`;

/** Those that have changed, and the keys of those that are gone. */
export function compare(games: Games, sources: Source[]): { changed: Source[]; gone: string[] } {
  const { mirrored } = games.catalogue;
  const present = new Set(sources.map(keyOf));
  const counts = ({ id, isSketch }: Source): boolean =>
    !isSketch || games.numberOf(id) !== undefined;
  return {
    changed: sources.filter((source) => counts(source) && mirrored[keyOf(source)] !== source.stamp),
    gone: Object.keys(mirrored).filter((key) => !present.has(key)),
  };
}

export function forget(games: Games, key: string): void {
  Reflect.deleteProperty(games.catalogue.mirrored, key);
}

/** One of the person's own games goes with its record. In another collection it stays. */
export function drop(games: Games, key: string, now: number): void {
  forget(games, key);
  const [, id = ''] = key.split(' ');
  const number = games.numberOf(id);
  const slot = games.slots[number ?? -1];
  const { mirrored } = games.catalogue;
  const hasRecord = mirrored[`played ${id}`] ?? mirrored[`analysis ${id}`];
  if (number === undefined || slot?.collection !== OWN || slot.deleted || hasRecord) return;
  games.place(number, { id, collection: OWN, deleted: now });
  if (slot.played) forget(games, `played ${slot.played}`);
}

export async function put(games: Games, source: Source, text: string): Promise<void> {
  const { kind, id, stamp } = source;
  const { mirrored } = games.catalogue;
  mirrored[keyOf(source)] = stamp;
  let number = games.numberOf(id);
  if (number === undefined) {
    // A played game and its review are one game.
    const other = kind === 'played' ? 'analysis' : 'played';
    const twin = games.module.ask('copies', { game: { text } }).alike.find((copy) => {
      const slot = games.slots[copy];
      if (!slot || slot.deleted || slot.played || !mirrored[`${other} ${slot.id}`]) return false;
      return kind === 'played' || !mirrored[`analysis ${slot.id}`];
    });
    const slot = games.slots[twin ?? -1];
    if (twin === undefined || !slot) return games.add({ id, collection: OWN }, text);
    games.place(
      twin,
      kind === 'played' ? { ...slot, played: id } : { ...slot, id, played: slot.id },
    );
    if (kind === 'played') return;
    number = twin;
  } else if (kind === 'played' && mirrored[`analysis ${id}`]) return;
  const { collection = OWN, played } = games.slots[number] ?? {};
  const home = games.collection(collection) ? collection : OWN;
  games.place(number, { id, collection: home, ...(played && { played }) });
  await games.rewrite(number, text);
}
