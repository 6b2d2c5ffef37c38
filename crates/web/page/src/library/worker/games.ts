// The library's games by number: in the database, and in the module's index.

import {
  ALL,
  type Catalogue,
  type Collection,
  emptyCatalogue,
  type LibraryDatabase,
  openLibrary,
  PAGE,
  type Page,
  type Slot,
  TEXT_PAGE,
  writeLibrary,
} from '../../storage/library';
import type { GameSource } from '../types';
import { Failure, MOST_GAMES } from './failure';
import type { IndexModule } from './module';

/** A revision that is never stored. */
const STALE = -1;

export class Games {
  catalogue: Catalogue = { ...emptyCatalogue(), revision: STALE };
  readonly slots: (Slot | null | undefined)[] = [];
  readonly #numbers = new Map<string, number>();
  /** The revision in which each page is in memory. */
  readonly #loaded: number[] = [];
  /** What the change under way has touched. */
  readonly #pages = new Set<number>();
  readonly #texts = new Map<number, string[]>();
  #lastRead: { page: number; texts: string[] } | null = null;
  #connection: Promise<LibraryDatabase> | null = null;

  constructor(readonly module: IndexModule) {}

  get #database(): Promise<LibraryDatabase> {
    return (this.#connection ??= openLibrary());
  }

  /** Runs `work` on the games as they are stored now. */
  async read<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      await this.#refresh();
      return await work();
    } catch (error) {
      this.#discard();
      // A connection can be lost while the page sleeps.
      if (error instanceof DOMException) this.#connection = null;
      throw error;
    }
  }

  /** Stores all that `work` changes, or nothing. If another tab writes meanwhile, it runs again. */
  async change<T>(work: () => T | Promise<T>): Promise<T> {
    for (;;) {
      const done = await this.read(async () => {
        const result = await work();
        return (await this.#store()) && { result };
      });
      if (done) return done.result;
    }
  }

  numberOf(id: string): number | undefined {
    return this.#numbers.get(id);
  }

  collection(id: string): Collection | undefined {
    return this.catalogue.collections.find((one) => one.id === id && !one.deleted);
  }

  /** Whether a game is in a collection, or with `ALL` in any, and is not deleted. */
  within(collection: string): (slot: Slot | null | undefined) => slot is Slot {
    const kept = this.catalogue.collections.filter(({ deleted }) => !deleted).map(({ id }) => id);
    const wanted = new Set(kept.filter((id) => collection === ALL || id === collection));
    return (slot): slot is Slot => !!slot && !slot.deleted && wanted.has(slot.collection);
  }

  /** For the module: a byte for each number, which says whether its game is searched. */
  scope(collection: string): Uint8Array {
    const isWithin = this.within(collection);
    const scope = new Uint8Array(this.slots.length);
    this.slots.forEach((slot, number) => (scope[number] = Number(isWithin(slot) && !slot.refusal)));
    return scope;
  }

  async text(number: number): Promise<string> {
    return (await this.#textsAround(number))[number % TEXT_PAGE] ?? '';
  }

  async add(slot: Slot, text: string, source: GameSource = { text }): Promise<void> {
    if (this.#numbers.size >= MOST_GAMES) throw new Failure('full');
    const number = this.slots.length;
    this.module.ask('set', { number, game: source, edited: false });
    this.place(number, slot);
    await this.#setText(number, text);
  }

  async rewrite(number: number, text: string): Promise<void> {
    this.#pages.add(Math.floor(number / PAGE));
    this.module.ask('set', { number, game: { text }, edited: true });
    await this.#setText(number, text);
  }

  place(number: number, slot: Slot | null): void {
    this.#pages.add(Math.floor(number / PAGE));
    this.#setSlot(number, slot);
  }

  async erase(number: number): Promise<void> {
    this.place(number, null);
    this.module.ask('clear', { first: number, count: 1 });
    await this.#setText(number, '');
  }

  #setSlot(number: number, slot: Slot | null): void {
    const before = this.slots[number];
    if (before && this.#numbers.get(before.id) === number) this.#numbers.delete(before.id);
    if (slot) this.#numbers.set(slot.id, number);
    this.slots[number] = slot;
  }

  /** New games take the numbers after the last one. */
  #trim(): void {
    this.slots.length = this.slots.findLastIndex(Boolean) + 1;
  }

  async #textsAround(number: number): Promise<string[]> {
    const page = Math.floor(number / TEXT_PAGE);
    const changed = this.#texts.get(page);
    if (changed) return changed;
    if (this.#lastRead?.page !== page)
      this.#lastRead = { page, texts: (await (await this.#database).get('texts', page)) ?? [] };
    return this.#lastRead.texts;
  }

  async #setText(number: number, text: string): Promise<void> {
    const isNewPage = number % TEXT_PAGE === 0 && number === this.slots.length - 1;
    const texts = isNewPage ? [] : await this.#textsAround(number);
    texts[number % TEXT_PAGE] = text;
    this.#texts.set(Math.floor(number / TEXT_PAGE), texts);
  }

  async #refresh(): Promise<void> {
    const transaction = (await this.#database).transaction(['catalogue', 'pages']);
    const catalogue = (await transaction.objectStore('catalogue').get(0)) ?? emptyCatalogue();
    if (catalogue.revision === this.catalogue.revision) return;
    this.#lastRead = null;
    const unindexed: number[] = [];
    const count = Math.max(catalogue.pages.length, this.#loaded.length);
    const stale = [...Array(count).keys()].filter((at) => catalogue.pages[at] !== this.#loaded[at]);
    const pages = await Promise.all(stale.map((at) => transaction.objectStore('pages').get(at)));
    for (const number of stale) {
      if (this.#load(number, pages.shift()))
        this.#loaded[number] = catalogue.pages[number] ?? STALE;
      else unindexed.push(number);
    }
    this.#loaded.length = catalogue.pages.length;
    this.catalogue = catalogue;
    this.#trim();
    for (const page of unindexed) await this.#index(page);
    if (unindexed.length > 0 && !(await this.#store())) await this.#refresh();
  }

  /** Whether the page came with its index. */
  #load(number: number, page: Page | undefined): boolean {
    const first = number * PAGE;
    for (let at = 0; at < PAGE; at++) this.#setSlot(first + at, page?.slots[at] ?? null);
    if (page?.index && this.module.ask('load', { first }, page.index)) return true;
    this.module.ask('clear', { first, count: PAGE });
    return !page;
  }

  async #index(page: number): Promise<void> {
    this.#pages.add(page);
    for (let number = page * PAGE; number < (page + 1) * PAGE; number++) {
      if (!this.slots[number]) continue;
      this.module.ask('set', { number, game: { text: await this.text(number) }, edited: false });
    }
  }

  async #store(): Promise<boolean> {
    const pages = new Map<number, Page>();
    for (const number of this.#pages) {
      const first = number * PAGE;
      const slots = Array.from(this.slots.slice(first, first + PAGE), (slot) => slot ?? null);
      pages.set(number, { slots, index: this.module.save({ first, count: PAGE }) });
    }
    if (!(await writeLibrary(await this.#database, this.catalogue, pages, this.#texts))) {
      this.#discard();
      return false;
    }
    for (const number of this.#pages) this.#loaded[number] = this.catalogue.revision;
    this.#pages.clear();
    this.#discard(this.catalogue.revision);
    this.#trim();
    return true;
  }

  /** What was touched and not stored is read again by the next refresh. */
  #discard(revision = STALE): void {
    for (const number of this.#pages) this.#loaded[number] = STALE;
    this.catalogue.revision = revision;
    this.#pages.clear();
    this.#texts.clear();
    this.#lastRead = null;
  }
}
