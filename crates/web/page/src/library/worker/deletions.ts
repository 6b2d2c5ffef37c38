// What is deleted is only marked, so that it can be brought back.

import type { Games } from './games';

const KEPT_MS = 30 * 24 * 3600 * 1000;

/** A collection, or games that were deleted together. */
export interface Deletion {
  at: number;
  /** The collection's name, if it went as a whole. */
  name: string | null;
  games: number;
}

function timeOf(games: Games): (number: number) => number | undefined {
  const times = new Map(games.catalogue.collections.map(({ id, deleted }) => [id, deleted]));
  return (number) => {
    const slot = games.slots[number];
    return slot ? (slot.deleted ?? times.get(slot.collection)) : undefined;
  };
}

/** The latest first. */
export function deletionsOf(games: Games): Deletion[] {
  const all = new Map<number, Deletion>();
  for (const { deleted: at, name } of games.catalogue.collections)
    if (at) all.set(at, { at, name, games: 0 });
  const deletedAt = timeOf(games);
  for (const number of games.slots.keys()) {
    const at = deletedAt(number);
    if (!at) continue;
    const deletion = all.get(at) ?? { at, name: null, games: 0 };
    deletion.games += 1;
    all.set(at, deletion);
  }
  return [...all.values()].sort((a, b) => b.at - a.at);
}

/** A time that no other deletion has. */
export function nextTime(games: Games): number {
  return Math.max(Date.now(), (deletionsOf(games)[0]?.at ?? 0) + 1);
}

export function isOverdue({ at }: Deletion): boolean {
  return at < Date.now() - KEPT_MS;
}

/** Games come back into their collection, so that comes back too. */
export function restore(games: Games, at: number): void {
  const homes = new Set<string>();
  games.slots.forEach((slot, number) => {
    if (slot?.deleted !== at) return;
    delete slot.deleted;
    games.place(number, slot);
    homes.add(slot.collection);
  });
  for (const collection of games.catalogue.collections)
    if (collection.deleted === at || homes.has(collection.id)) delete collection.deleted;
}

export async function purge(games: Games, at: number): Promise<void> {
  const { catalogue } = games;
  const whole = catalogue.collections.find(({ deleted }) => deleted === at);
  catalogue.collections = catalogue.collections.filter((collection) => collection !== whole);
  for (const [number, slot] of games.slots.entries())
    if (slot && (slot.deleted === at || slot.collection === whole?.id)) await games.erase(number);
}
