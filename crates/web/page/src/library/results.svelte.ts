import { SvelteSet } from 'svelte/reactivity';
import { messageOf } from '../api/client.svelte';
import { saveFile } from '../export/files';
import { randomHex } from '../random';
import { remembered } from '../router.svelte';
import { same } from '../storage/compare';
import { t } from '../words';
import { LiveAnswer } from './answer.svelte';
import { library } from './client.svelte';
import { remove } from './edits';
import type { Target } from './importing.svelte';
import { EVERY_GAME, meant } from './query';
import type { Query } from './types';
import type { Results } from './worker/operations';

export const STRETCH = 50;
/** Written at a time, so that an export shows progress and searches get their turn. */
const EXPORT_BATCH = 1000;
/** The most games that are handed to a booklet or to practice. */
export const MOST_TEXTS = 1000;

/** The games that a search finds, and what is done with those that are selected, or else with all. */
export class SearchResults {
  readonly shown = remembered<number>('games', STRETCH);
  readonly found: LiveAnswer<Results>;
  readonly selected = new SvelteSet<string>();
  /** What the last action did. A deletion has its time, to be undone by. */
  notice = $state.raw<{ text: string; isBad?: boolean; deletion?: number } | null>(null);
  isBusy = $state(false);
  /** Of an export, from 0 to 1. */
  progress = $state<number | null>(null);
  readonly #collection: string;
  readonly #query: Query;

  constructor(collection: string, query: Query) {
    this.#collection = collection;
    this.#query = query;
    this.found = new LiveAnswer(() => {
      const [asked, limit] = [meant(query), this.shown.value];
      return () => library('find', collection, asked, limit);
    });
    // A game that is out of sight must not be deleted with the others.
    $effect(() => {
      meant(query);
      return () => this.selected.clear();
    });
  }

  async run(action: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.notice = null;
    await action().catch(
      (error: unknown) => (this.notice = { text: messageOf(error), isBad: true }),
    );
    this.isBusy = false;
    this.progress = null;
  }

  async #ids(): Promise<string[]> {
    const all = await library('ids', this.#collection, meant(this.#query));
    return this.selected.size > 0 ? all.filter((id) => this.selected.has(id)) : all;
  }

  async selectAll(): Promise<void> {
    this.selected.clear();
    for (const id of await this.#ids()) this.selected.add(id);
  }

  async texts(): Promise<string[]> {
    return library('texts', (await this.#ids()).slice(0, MOST_TEXTS));
  }

  /** A whole collection ends with its refused games, as they were written. */
  async export(name: string): Promise<void> {
    const isWhole = this.selected.size === 0 && same(meant(this.#query), EVERY_GAME);
    const refused = isWhole ? await library('refused', this.#collection) : [];
    const ids = (await this.#ids()).concat(refused.map(({ id }) => id));
    const parts: Blob[] = [];
    for (let first = 0; first < ids.length; first += EXPORT_BATCH) {
      this.progress = first / ids.length;
      const texts = await library('written', ids.slice(first, first + EXPORT_BATCH));
      parts.push(new Blob(texts.map((text) => `${text}\n`)));
    }
    saveFile(`${name}.pdn`, new Blob(parts));
  }

  async move(target: Target): Promise<void> {
    const ids = await this.#ids();
    const id = 'id' in target ? target.id : await library('named', target.name, randomHex(5));
    await library('move', ids, id);
    this.selected.clear();
    this.notice = { text: t('games-moved', { count: ids.length }) };
  }

  async remove(ids = [...this.selected]): Promise<void> {
    const deletion = await remove(ids);
    this.selected.clear();
    this.notice = { text: t('games-deleted', { count: ids.length }), deletion };
  }
}
