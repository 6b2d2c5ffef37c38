// The library's database. Games are numbered, and stored in pages, since a browser takes far longer
// over 100,000 small records. The library's worker reads and writes it, and so does the archive.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

const VERSION = 1;
/** How many games share a record of `pages`, and one of `texts`. */
export const PAGE = 500;
export const TEXT_PAGE = 25;
/** The collection of the person's own games, which is always there. */
export const OWN = 'own';
/** In place of an id, it stands for every collection. */
export const ALL = 'all';

export interface Collection {
  id: string;
  name: string;
  /** When it was deleted, in milliseconds since 1970. */
  deleted?: number;
  /** The name of a file whose import did not reach its end. */
  unfinished?: string;
}

/** A game's place in the library. */
export interface Slot {
  id: string;
  collection: string;
  /** When it was deleted. Games that were deleted together have the same time. */
  deleted?: number;
  /** Why it could not be read. It is kept to be mended, and is not searched. */
  refusal?: string;
  /** The id of the played game that this analysis stands for. */
  played?: string;
}

export interface Catalogue {
  /** Counts the writes. A write is refused unless it was made from the latest one. */
  revision: number;
  /** For each page, the revision that last wrote it. */
  pages: number[];
  collections: Collection[];
  /** The state in which each played game and analysis was last taken in, by `KIND ID`. */
  mirrored: Partial<Record<string, string>>;
}

export interface Page {
  /** Null where a game was removed for good. */
  slots: (Slot | null)[];
  /** From the module. It follows from the texts, and is made again if it is null or outdated. */
  index: Uint8Array | null;
}

interface Schema extends DBSchema {
  catalogue: { key: 0; value: Catalogue };
  pages: { key: number; value: Page };
  /** The games as PDN. */
  texts: { key: number; value: string[] };
}

export const STORES = ['catalogue', 'pages', 'texts'] as const;

export function emptyCatalogue(): Catalogue {
  return { revision: 0, pages: [], collections: [{ id: OWN, name: '' }], mirrored: {} };
}

export type LibraryDatabase = IDBPDatabase<Schema>;

export function openLibrary(): Promise<LibraryDatabase> {
  return openDB<Schema>('damier-library', VERSION, {
    upgrade(database) {
      for (const store of STORES) database.createObjectStore(store);
    },
  });
}

export async function usingLibrary<T>(work: (database: LibraryDatabase) => Promise<T>): Promise<T> {
  const database = await openLibrary();
  return work(database).finally(() => database.close());
}

/** Whether anything was ever stored. */
export function hasLibrary(): Promise<boolean> {
  return usingLibrary((database) => database.count('pages')).then(Boolean, () => false);
}

/** Stores all or nothing. Gives false if another tab has written since `catalogue` was read. */
export async function writeLibrary(
  database: LibraryDatabase,
  catalogue: Catalogue,
  pages: ReadonlyMap<number, Page>,
  texts: ReadonlyMap<number, string[]>,
): Promise<boolean> {
  const transaction = database.transaction(STORES, 'readwrite');
  async function store(): Promise<boolean> {
    const stored = await transaction.objectStore('catalogue').get(0);
    if ((stored?.revision ?? 0) !== catalogue.revision) return false;
    catalogue.revision += 1;
    for (const number of pages.keys()) catalogue.pages[number] = catalogue.revision;
    await Promise.all([
      ...[...pages].map(([number, page]) => transaction.objectStore('pages').put(page, number)),
      ...[...texts].map(([number, page]) => transaction.objectStore('texts').put(page, number)),
      transaction.objectStore('catalogue').put(catalogue, 0),
    ]);
    return true;
  }
  const [isStored] = await Promise.all([store(), transaction.done]);
  return isStored;
}

/** Tells every tab that the library has changed. */
export const CHANNEL = 'damier.library';
