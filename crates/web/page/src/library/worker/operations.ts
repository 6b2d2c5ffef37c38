// All that the page can ask of the library. Games are named by their ids.

import { ALL, type Collection, OWN, type Slot } from '../../storage/library';
import type { FoundGame, Query, TreeMove } from '../types';
import { type Deletion, deletionsOf, isOverdue, nextTime, purge, restore } from './deletions';
import { Failure } from './failure';
import type { Games } from './games';
import { Import, type Tally } from './import';
import { compare, drop, forget, put, type Source } from './mirror';

export interface CollectionSummary extends Collection {
  games: number;
  refused: number;
}

export interface Overview {
  collections: CollectionSummary[];
  deletions: Deletion[];
}

export interface Results {
  total: number;
  games: (FoundGame & Slot)[];
}

export class Operations {
  readonly #games: Games;
  readonly #announce: () => void;
  #import: Import | null = null;

  constructor(games: Games, announce: () => void) {
    this.#games = games;
    this.#announce = announce;
  }

  async #change<T>(work: (games: Games) => T | Promise<T>): Promise<T> {
    const result = await this.#games.change(() => work(this.#games));
    this.#announce();
    return result;
  }

  #read<T>(work: (games: Games) => T | Promise<T>): Promise<T> {
    return this.#games.read(() => work(this.#games));
  }

  #existing(id: string): Collection {
    const collection = this.#games.collection(id);
    if (!collection) throw new Failure('gone');
    return collection;
  }

  /** Of the games that are there and not deleted, in the order given. */
  #placesOf(ids: readonly string[]): [number, Slot][] {
    const isThere = this.#games.within(ALL);
    return ids.flatMap((id): [number, Slot][] => {
      const number = this.#games.numberOf(id) ?? -1;
      const slot = this.#games.slots[number];
      return isThere(slot) ? [[number, slot]] : [];
    });
  }

  async overview(): Promise<Overview> {
    for (const { at } of await this.#read((games) => deletionsOf(games).filter(isOverdue)))
      await this.purge(at);
    return this.#read((games) => {
      const kept = games.catalogue.collections.filter(({ deleted }) => !deleted);
      const all = new Map(kept.map((one) => [one.id, { ...one, games: 0, refused: 0 }]));
      for (const slot of games.slots) {
        const summary = slot && !slot.deleted && all.get(slot.collection);
        if (summary) summary[slot.refusal ? 'refused' : 'games'] += 1;
      }
      return { collections: [...all.values()], deletions: deletionsOf(games) };
    });
  }

  find(collection: string, query: Query, limit: number): Promise<Results> {
    return this.#read((games) => {
      const found = games.module.ask('find', { query, limit }, games.scope(collection));
      const placed = found.games.flatMap((game) => {
        const slot = games.slots[game.number];
        return slot ? [{ ...game, ...slot }] : [];
      });
      return { total: found.total, games: placed };
    });
  }

  /** Of all the games that are found, in the order in which they were added. */
  ids(collection: string, query: Query): Promise<string[]> {
    return this.#read((games) => {
      const numbers = games.module.ask('numbers', { query }, games.scope(collection));
      return numbers.sort((a, b) => a - b).flatMap((number) => games.slots[number]?.id ?? []);
    });
  }

  tree(collection: string, query: Query): Promise<TreeMove[]> {
    return this.#read((games) => games.module.ask('tree', { query }, games.scope(collection)));
  }

  players(collection: string, typed: string, limit: number): Promise<[string, number][]> {
    return this.#read((games) =>
      games.module.ask('players', { typed, limit }, games.scope(collection)),
    );
  }

  refused(collection: string): Promise<Slot[]> {
    return this.#read((games) =>
      games.slots.filter(games.within(collection)).filter(({ refusal }) => refusal),
    );
  }

  /** As they were imported or last changed. */
  texts(ids: readonly string[]): Promise<string[]> {
    return this.#read(async (games) => {
      const texts = [];
      for (const [number] of this.#placesOf(ids)) texts.push(await games.text(number));
      return texts;
    });
  }

  /** The id and text of each game that is this one, perhaps with other notes. */
  copies(text: string): Promise<[string, string][]> {
    return this.#read(async (games) => {
      const isThere = games.within(ALL);
      const copies: [string, string][] = [];
      for (const number of games.module.ask('copies', { game: { text } }).alike) {
        const slot = games.slots[number];
        if (isThere(slot) && !slot.refusal) copies.push([slot.id, await games.text(number)]);
      }
      return copies;
    });
  }

  /** As PDN 3.0. */
  async written(ids: readonly string[]): Promise<string[]> {
    return this.#games.module.ask('write', { texts: await this.texts(ids) });
  }

  /** Gives the id of the collection of this name, which is `id` if there was none. */
  named(name: string, id: string): Promise<string> {
    return this.#change(({ catalogue }) => {
      const known = catalogue.collections.find((one) => one.name === name && !one.deleted);
      if (!known) catalogue.collections.push({ id, name });
      return known?.id ?? id;
    });
  }

  rename(collection: string, name: string): Promise<void> {
    return this.#change(() => void (this.#existing(collection).name = name));
  }

  move(ids: readonly string[], collection: string): Promise<void> {
    return this.#change((games) => {
      this.#existing(collection);
      for (const [number, slot] of this.#placesOf(ids))
        games.place(number, { ...slot, collection });
    });
  }

  /**
   * Deletes games, or a whole collection. `analyses` has the ids that the analysis board has
   * records of. Gives the deletion's time, and those of them that must now be removed.
   */
  remove(
    what: readonly string[] | string,
    analyses: readonly string[],
  ): Promise<{ at: number; obsolete: string[] }> {
    return this.#change((games) => {
      const at = nextTime(games);
      const before = this.#placesOf(analyses).map(([, { id }]) => id);
      if (typeof what !== 'string')
        for (const [number, slot] of this.#placesOf(what))
          games.place(number, { ...slot, deleted: at });
      else if (what !== OWN) this.#existing(what).deleted = at;
      const obsolete = before.filter((id) => this.#placesOf([id]).length === 0);
      for (const id of obsolete) forget(games, `analysis ${id}`);
      return { at, obsolete };
    });
  }

  restore(at: number): Promise<void> {
    return this.#change((games) => restore(games, at));
  }

  purge(at: number): Promise<void> {
    return this.#change((games) => purge(games, at));
  }

  /** Gives the ids of the games that had the first spelling. */
  respell(collection: string, from: string, to: string, query: Query): Promise<string[]> {
    return this.#change(async (games) => {
      const changed = [];
      const numbers = games.module.ask('numbers', { query }, games.scope(collection));
      for (const number of numbers.sort((a, b) => a - b)) {
        const text = games.module.ask('rename', { text: await games.text(number), from, to });
        if (text === null) continue;
        await games.rewrite(number, text);
        changed.push(games.slots[number]?.id ?? '');
      }
      return changed;
    });
  }

  async beginImport(collection: string, name: string, file: Blob, encoding: string): Promise<void> {
    await this.#change(() => (this.#existing(collection).unfinished = name));
    this.#import = new Import(this.#games, collection, file, encoding);
  }

  /** The next batch's tally and the bytes read so far, or null at the end of the file. */
  async importMore(): Promise<{ tally: Tally; bytes: number } | null> {
    if (!this.#import) throw new Failure('file');
    const tally = await this.#import.next();
    return tally && { tally, bytes: this.#import.offset };
  }

  /** With `isWanted` false, a collection that the import has left without a readable game goes. */
  endImport(collection: string, isWhole: boolean, isWanted: boolean): Promise<void> {
    this.#import = null;
    return this.#change(async (games) => {
      const ended = games.collection(collection);
      if (ended && isWhole) delete ended.unfinished;
      const isUsed = games.slots.some((slot) => slot?.collection === collection && !slot.refusal);
      if (!ended || isWanted || isUsed || collection === OWN) return;
      ended.deleted = nextTime(games);
      await purge(games, ended.deleted);
    });
  }

  /** Takes in that records are gone, and gives those that have changed. */
  async outdated(sources: Source[]): Promise<Source[]> {
    const { gone } = await this.#read((games) => compare(games, sources));
    if (gone.length > 0)
      await this.#change((games) => {
        const at = nextTime(games);
        for (const key of gone) drop(games, key, at);
      });
    return this.#read((games) => compare(games, sources).changed);
  }

  mirror(written: readonly [Source, string][]): Promise<void> {
    return this.#change(async (games) => {
      for (const [source, text] of written) await put(games, source, text);
    });
  }
}
