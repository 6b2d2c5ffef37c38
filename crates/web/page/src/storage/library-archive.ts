// The library's part of the file that holds everything.

import * as v from 'valibot';
import {
  type Catalogue,
  CHANNEL,
  emptyCatalogue,
  type LibraryDatabase,
  PAGE,
  type Page,
  type Slot,
  STORES,
  TEXT_PAGE,
  usingLibrary,
  writeLibrary,
} from './library';

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,128}$/));
export const COLLECTIONS = v.array(
  v.object({
    id,
    name: v.string(),
    games: v.array(v.object({ id, pdn: v.string(), refusal: v.exactOptional(v.string()) })),
  }),
);
export type ArchivedCollection = v.InferOutput<typeof COLLECTIONS>[number];

/** Every collection, without what is deleted. */
export function readCollections(): Promise<ArchivedCollection[]> {
  return usingLibrary(async (database) => {
    const transaction = database.transaction(STORES);
    const catalogue = await transaction.objectStore('catalogue').get(0);
    const kept = (catalogue?.collections ?? []).filter(({ deleted }) => !deleted);
    const all = new Map(
      kept.map(({ id, name }): [string, ArchivedCollection] => [id, { id, name, games: [] }]),
    );
    for (const page of catalogue?.pages.keys() ?? []) {
      const slots = (await transaction.objectStore('pages').get(page))?.slots ?? [];
      let texts: string[] = [];
      for (const [at, slot] of slots.entries()) {
        if (at % TEXT_PAGE === 0)
          texts =
            (await transaction.objectStore('texts').get((page * PAGE + at) / TEXT_PAGE)) ?? [];
        if (!slot || slot.deleted) continue;
        const { id, refusal } = slot;
        const game = { id, pdn: texts[at % TEXT_PAGE] ?? '', ...(refusal && { refusal }) };
        all.get(slot.collection)?.games.push(game);
      }
    }
    return [...all.values()].filter(({ games }) => games.length > 0);
  });
}

function inPages<T>(items: readonly T[], size: number, first: number): Map<number, T[]> {
  const pages = new Map<number, T[]>();
  for (let at = 0; at < items.length; at += size)
    pages.set((first + at) / size, items.slice(at, at + size));
  return pages;
}

async function add(
  database: LibraryDatabase,
  added: readonly ArchivedCollection[],
): Promise<boolean> {
  const catalogue: Catalogue = (await database.get('catalogue', 0)) ?? emptyCatalogue();
  const pages = new Map<number, Page>();
  const missing = new Map(
    added.flatMap(({ id, games }) => games.map((game) => [game.id, { ...game, collection: id }])),
  );
  for (const { id, name } of added) {
    const known = catalogue.collections.find((collection) => collection.id === id);
    if (known) delete known.deleted;
    else catalogue.collections.push({ id, name });
  }
  for (const number of catalogue.pages.keys()) {
    const page = await database.get('pages', number);
    for (const slot of page?.slots ?? []) {
      const game = slot && missing.get(slot.id);
      if (!page || !game) continue;
      missing.delete(slot.id);
      const isGone = catalogue.collections.some(
        ({ id, deleted }) => id === slot.collection && deleted,
      );
      if (!slot.deleted && !isGone) continue;
      delete slot.deleted;
      slot.collection = game.collection;
      pages.set(number, page);
    }
  }
  const games = [...missing.values()];
  const slots = games.map(({ id, collection, refusal }): Slot => ({
    id,
    collection,
    ...(refusal && { refusal }),
  }));
  const first = catalogue.pages.length * PAGE;
  for (const [number, some] of inPages(slots, PAGE, first))
    pages.set(number, { slots: some, index: null });
  const texts = inPages(
    games.map(({ pdn }) => pdn),
    TEXT_PAGE,
    first,
  );
  return writeLibrary(database, catalogue, pages, texts);
}

/** Adds the games that are not there, and brings back those that were deleted. */
export async function addCollections(added: readonly ArchivedCollection[]): Promise<void> {
  if (added.length === 0) return;
  await usingLibrary(async (database) => {
    while (!(await add(database, added)));
  });
  const otherTabs = new BroadcastChannel(CHANNEL);
  otherTabs.postMessage(null);
  otherTabs.close();
}
