// A file's games into a collection, a batch at a time.

import { randomHex } from '../../random';
import { PAGE } from '../../storage/library';
import type { ReadGame } from '../types';
import { Failure } from './failure';
import type { Games } from './games';

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const SLICE_BYTES = 1 << 18;

export interface Tally {
  added: number;
  /** They were there already, with all that they say. */
  duplicates: number;
  /** Duplicates whose notes or tags were added to the game that was there. */
  merged: number;
  refused: number;
}

export class Import {
  /** How much of the file has been taken, in bytes. */
  offset = 0;
  readonly #decoder: TextDecoder;
  #waiting = new Uint8Array();
  #hasFailed = false;

  constructor(
    readonly games: Games,
    readonly collection: string,
    readonly file: Blob,
    encoding: string,
  ) {
    this.#decoder = new TextDecoder(encoding);
    games.module.input = (into) => this.#fill(into);
    games.module.ask('open', {});
  }

  /** Null at the end of the file. */
  async next(): Promise<Tally | null> {
    const batch = this.games.module.ask('read', { count: PAGE });
    if (this.#hasFailed) throw new Failure('file');
    if (batch.length === 0) return null;
    return this.games.change(async () => {
      if (!this.games.collection(this.collection)) throw new Failure('gone');
      const tally = { added: 0, duplicates: 0, merged: 0, refused: 0 };
      const prefix = randomHex(5);
      for (const [at, game] of batch.entries())
        tally[await this.#take(game, at, `${prefix}-${at}`)] += 1;
      return tally;
    });
  }

  async #take({ text, refusal }: ReadGame, at: number, id: string): Promise<keyof Tally> {
    const { games, collection } = this;
    const slotAt = (number: number): boolean => {
      const slot = games.slots[number];
      return slot?.collection === collection && !slot.deleted;
    };
    const { identical, alike } = games.module.ask('copies', { game: { batch: at } });
    const same = identical.find(slotAt);
    if (same !== undefined) return games.slots[same]?.refusal ? 'refused' : 'duplicates';
    for (const number of refusal ? [] : alike.filter(slotAt)) {
      const slot = games.slots[number];
      if (!slot || slot.refusal) continue;
      const merged = games.module.ask('merge', { kept: await games.text(number), other: text });
      if (merged === 'unchanged') return 'duplicates';
      // The analysis board's own record would hide notes that were added here.
      if (merged === 'too_large' || games.catalogue.mirrored[`analysis ${slot.id}`]) continue;
      await games.rewrite(number, merged.text);
      return 'merged';
    }
    await games.add({ id, collection, ...(refusal && { refusal }) }, text, { batch: at });
    return refusal ? 'refused' : 'added';
  }

  /** The module calls this in the middle of its work, which an exception must not break off. */
  #fill(into: Uint8Array): number {
    try {
      while (this.#waiting.length === 0 && this.offset < this.file.size) {
        const slice = this.file.slice(this.offset, this.offset + SLICE_BYTES);
        this.offset += slice.size;
        const text = this.#decoder.decode(new FileReaderSync().readAsArrayBuffer(slice), {
          stream: true,
        });
        this.#waiting = new TextEncoder().encode(text);
      }
    } catch {
      this.#hasFailed = true;
    }
    const taken = this.#waiting.subarray(0, into.length);
    into.set(taken);
    this.#waiting = this.#waiting.subarray(taken.length);
    return taken.length;
  }
}
