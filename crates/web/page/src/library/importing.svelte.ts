// Imports files into collections, one at a time. An import goes on while the person looks elsewhere.

import { messageOf, Refused } from '../api/client.svelte';
import { randomHex } from '../random';
import { askToPersist } from '../storage/persistence';
import { t } from '../words';
import { changes, library } from './client.svelte';
import { encodingOf } from './encoding';
import { updateOwnGames } from './own-games';
import type { Tally } from './worker/import';

export const LARGEST_MIB = 256;
/** With more refused games than these, and more than were read, the file is something else. */
const MOST_REFUSED = 1000;
const REFRESH_MS = 1000;

/** An import, under way or ended. */
export class ImportJob {
  state = $state<'reading' | 'whole' | 'stopped' | 'failed'>('reading');
  problem = $state('');
  collection = $state<string | null>(null);
  /** From 0 to 1. */
  share = $state(0);
  readonly tally: Tally = $state({ added: 0, duplicates: 0, merged: 0, refused: 0 });
  isStopping = $state(false);
  /** Its report has been on the screen. */
  isSeen = false;

  constructor(readonly name: string) {}

  get readable(): number {
    return this.tally.added + this.tally.duplicates + this.tally.merged;
  }

  async run(file: Blob, encoding: string, target: Target): Promise<void> {
    await updateOwnGames();
    const id = 'id' in target ? target.id : await library('named', target.name, randomHex(5));
    await library('beginImport', id, this.name, file, encoding);
    this.collection = id;
    askToPersist();
    let isWhole = false;
    try {
      isWhole = await this.#read(file.size);
    } finally {
      const isWanted = 'id' in target || (isWhole && this.tally.refused > 0);
      if (!isWanted && this.readable === 0) this.collection = null;
      await library('endImport', id, isWhole, isWanted).catch(messageOf);
    }
    if (isWhole && this.readable + this.tally.refused === 0)
      throw new Refused('no_game', t('import-no-games'));
    this.state = isWhole ? 'whole' : 'stopped';
  }

  /** Whether the file was read to its end. */
  async #read(size: number): Promise<boolean> {
    let shownAt = 0;
    while (!this.isStopping) {
      const batch = await library('importMore');
      if (!batch) return true;
      this.share = batch.bytes / size;
      for (const kind of ['added', 'duplicates', 'merged', 'refused'] as const)
        this.tally[kind] += batch.tally[kind];
      if (this.tally.refused > Math.max(MOST_REFUSED, this.readable))
        throw new Refused('no_game', t('import-too-many-refused'));
      if (performance.now() - shownAt < REFRESH_MS) continue;
      shownAt = performance.now();
      changes.count += 1;
    }
    return false;
  }
}

/** A collection that is there, or the one of a name, which is made if need be. */
export type Target = { id: string } | { name: string };

class Imports {
  /** Those under way, and those whose report has not been closed. */
  jobs = $state.raw<ImportJob[]>([]);
  /** Files that are not UTF-8, each with the way to go on in a chosen encoding. */
  undecoded = $state.raw<{ name: string; retry: (encoding: string) => void }[]>([]);
  #latest: Promise<unknown> = Promise.resolve();

  /** Resolves when it has ended, or with null if the person is asked for the file's encoding. */
  async add(
    file: File,
    target: Target,
    chosen?: string,
    retry = (other: string): void => void this.add(file, target, other),
  ): Promise<ImportJob | null> {
    const { name } = file;
    const job = new ImportJob(name);
    this.jobs = [...this.jobs.filter((one) => one.name !== name || one.state === 'reading'), job];
    try {
      if (file.size > LARGEST_MIB * 2 ** 20)
        throw new Refused('too_large', t('import-too-large', { mib: LARGEST_MIB }));
      const encoding = await encodingOf(file, chosen);
      if (!encoding) {
        this.close(job);
        this.askForEncoding(name, retry);
        return null;
      }
      const running = this.#latest.then(() => job.run(file, encoding, target));
      this.#latest = running.catch(() => null);
      await running;
    } catch (error) {
      job.state = 'failed';
      job.problem = messageOf(error);
    }
    return job;
  }

  askForEncoding(name: string, retry: (encoding: string) => void): void {
    this.undecoded = [...this.undecoded.filter((other) => other.name !== name), { name, retry }];
  }

  close(closed: object): void {
    this.jobs = this.jobs.filter((job) => job !== closed);
    this.undecoded = this.undecoded.filter((file) => file !== closed);
  }
}

export const imports = new Imports();

/**
 * Adds a UTF-8 file's games to the collection of this name, which is made if need be. A repeat adds
 * only the new games. Gives the collection's id, or rejects with a `Refused`.
 */
export async function importIntoCollection(
  name: string,
  file: Blob,
): Promise<Tally & { id: string }> {
  const job = await imports.add(new File([file], name), { name });
  if (!job?.collection || job.state === 'failed')
    throw new Refused('no_game', job?.problem ?? t('file-encoding'));
  return { ...job.tally, id: job.collection };
}
