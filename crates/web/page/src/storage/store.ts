// The records that the browser keeps. A write counts at once: it waits in memory, and in a journal
// in `localStorage` that outlasts the tab, until a transaction has merged it into the database.

import { randomHex } from '../random';
import { DAY_MS } from '../time';
import { type Change, type Receipt, settle, VERSION_1 } from './changes';
import { same } from './compare';
import { commit, dropReceipts, erase, fetchRange, fetchReceipts, type Stored } from './database';
import { localKeys, readLocal, removeLocal, watchLocal, writeLocal } from './local';
import { KINDS } from './merge';
import { changesIn, migrate } from './migration';
import type { Entry, Kind, Records } from './records';
import { RETRY_MS, storage } from './status.svelte';

/** How long an entry of version 1 stays after its last change was taken over. */
const VERSION_1_MS = 7 * DAY_MS;
const RECEIPT_MS = 14 * DAY_MS;
const JOURNAL = 'journal.';
/** Sorts after every id. */
const LAST_ID = '\uffff';

interface Waiting extends Change {
  /** Its key in the journal. */
  noted?: string;
}

const tab = randomHex(6);
let lastChangeAt = 0;
/** By record, oldest first. */
const waiting = new Map<string, Waiting[]>();
/** The waiting records that the next flush tries, and those that the database has refused. */
const due = new Set<string>();
const refused = new Set<string>();
/** The changes of the transaction that is under way. */
let committing = new Set<Change>();
let flushing = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;
let started = Promise.resolve();
const watchers = new Set<(changed: Stored[]) => void>();
const otherTabs = new BroadcastChannel('damier.records');

const keyOf = ({ kind, id }: { kind: Kind; id: string }): string => `${kind} ${id}`;

/** Takes up what earlier tabs left. Called once, before anything is read. */
export function openStorage(): void {
  otherTabs.onmessage = ({ data }: MessageEvent<Stored[]>) => tell(data);
  watchLocal((key) => adopt(changesIn(key)));
  addEventListener('focus', adoptJournal);
  started = fetchReceipts()
    .catch(() => [])
    .then((receipts) => {
      adopt(migrate(receipts, Date.now() - VERSION_1_MS));
      adoptJournal();
      const isSpent = (receipt: Receipt): boolean =>
        receipt.at < Date.now() - RECEIPT_MS && !waiting.has(keyOf(receipt));
      if (receipts.some(isSpent)) dropReceipts(isSpent).catch(() => undefined);
    });
}

export async function read<K extends Kind>(kind: K, id: string): Promise<Records[K] | null> {
  return (await readRange(kind, id, id)).found.get(id) ?? null;
}

/** The records of a kind, by id: all, or those whose id starts so. */
export async function readAll<K extends Kind>(
  kind: K,
  start = '',
): Promise<Map<string, Records[K]>> {
  return (await readRange(kind, start, start + LAST_ID)).found;
}

/** `whole` is false if the database could not be read, which leaves only what is waiting. */
export async function readEverything(): Promise<{ records: Entry[]; whole: boolean }> {
  adoptJournal();
  const records: Entry[] = [];
  let whole = true;
  for (const kind of KINDS) {
    const range = await readRange(kind, '', LAST_ID);
    whole &&= range.whole;
    for (const [id, value] of range.found) records.push({ kind, id, value });
  }
  return { records, whole };
}

/**
 * `base` is the record that `value` was made from, as this tab last read or wrote it. What another
 * tab has changed since is kept. With a null base, `value` is added to whatever is there.
 */
export function write<K extends Kind>(
  kind: K,
  id: string,
  value: Records[K],
  base: Records[K] | null,
): void {
  if (!same(value, base)) note(kind, id, value, base);
}

export function remove(kind: Kind, id: string): void {
  note(kind, id, null, null);
}

/** Adds records to those that are there. `storage.failing` then tells whether all are stored. */
export async function addAll(entries: readonly Entry[]): Promise<void> {
  await started;
  adopt(entries.map((entry) => ({ ...entry, base: null, writer: null, at: Date.now() })));
  await flushing;
}

/**
 * Calls back when a record (with a null id, any of the kind) is no longer as this tab left it.
 * Returns the way to stop.
 */
export function watch(kind: Kind, id: string | null, changed: () => void): () => void {
  const watcher = (all: Stored[]): void => {
    if (all.some((one) => one.kind === kind && (id === null || one.id === id))) changed();
  };
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Frees `localStorage` of the entries of version 1 that the database holds. */
export function makeLocalRoom(): void {
  fetchReceipts().then(
    (receipts) => migrate(receipts, Infinity),
    () => undefined,
  );
}

async function readRange<K extends Kind>(
  kind: K,
  first: string,
  last: string,
): Promise<{ found: Map<string, Records[K]>; whole: boolean }> {
  await started;
  const attempt = (): ReturnType<typeof fetchRange> => fetchRange(kind, first, last);
  // A connection can be lost while the page sleeps, and the second attempt has a new one.
  const fetched = await attempt().catch(() => attempt().catch(() => null));
  const [entries, receipts] = fetched ?? [[], []];
  const found = new Map(entries.map(({ id, value }) => [id, value]));
  for (const changes of waiting.values()) {
    const [change] = changes;
    if (change?.kind !== kind) continue;
    const { id } = change;
    if (id < first || id > last) continue;
    const { value, copies } = settle(structuredClone(changes), found.get(id) ?? null, receipts);
    if (value === null) found.delete(id);
    else found.set(id, value);
    for (const copy of copies) found.set(copy.id, found.get(copy.id) ?? copy.value);
  }
  return { found: found as Map<string, Records[K]>, whole: fetched !== null };
}

function note(kind: Kind, id: string, value: Change['value'], base: Change['base']): void {
  lastChangeAt = Math.max(Date.now(), lastChangeAt + 1);
  const made: Change = { kind, id, value, base, writer: tab, at: lastChangeAt };
  const change = JSON.parse(JSON.stringify(made)) as Waiting;
  const changes = waiting.get(keyOf(change)) ?? [];
  const previous = changes.at(-1);
  // One change stands for a run of them, or the journal would grow for as long as it must wait.
  if (previous?.writer === tab && !committing.has(previous) && same(previous.value, base)) {
    changes.pop();
    change.base = previous.base;
    change.noted = previous.noted;
  }
  change.noted ??= `${JOURNAL}${tab}.${change.at}`;
  if (!writeLocal(change.noted, change)) makeLocalRoom();
  waiting.set(keyOf(change), [...changes, change]);
  due.add(keyOf(change));
  flush();
}

/** A tab that is still open may store these too: whichever comes second finds the receipt. */
function adoptJournal(): void {
  const known = new Set([...waiting.values()].flat().map(({ writer, at }) => `${writer} ${at}`));
  const noted = localKeys(JOURNAL).flatMap((key) => (readLocal(key) as Waiting | null) ?? []);
  const unknown = noted.filter(({ writer, at }) => writer !== tab && !known.has(`${writer} ${at}`));
  adopt(unknown.sort((a, b) => a.at - b.at));
}

function adopt(changes: readonly Waiting[]): void {
  for (const change of changes) {
    const earlier = waiting.get(keyOf(change)) ?? [];
    const replaced = (other: Waiting): boolean =>
      change.noted
        ? other.noted === change.noted
        : other.writer === VERSION_1 && change.writer === VERSION_1;
    const index = earlier.findIndex(replaced);
    const all =
      index < 0
        ? [...earlier, change]
        : earlier.map((other, at) => (at === index ? change : other));
    waiting.set(keyOf(change), all);
    due.add(keyOf(change));
  }
  if (changes.length > 0) flush();
}

function flush(): void {
  flushing = flushing.then(async () => {
    await started;
    const keys = [...due].filter((key) => waiting.has(key));
    due.clear();
    if (keys.length === 0) return;
    const allStored = keys.length > 1 && (await store(keys));
    // One record that does not fit must not hold back the others.
    if (!allStored) for (const key of keys) if (!(await store([key]))) refused.add(key);
    storage.recordsRefused = refused.size > 0;
    if (refused.size > 0) retry ??= setTimeout(tryAgain, RETRY_MS);
  });
}

function tryAgain(): void {
  retry = undefined;
  for (const key of refused) due.add(key);
  flush();
}

/** Whether the database took the changes of these records. */
async function store(keys: readonly string[]): Promise<boolean> {
  const byRecord = keys.map((key) => [...(waiting.get(key) ?? [])]);
  const changes = byRecord.flat();
  committing = new Set(changes);
  const stored = await commit(byRecord).catch(() => null);
  const done = committing;
  committing = new Set();
  if (!stored) {
    const last = changes.at(-1);
    if (keys.length === 1 && last?.value === null)
      await erase(last.kind, last.id).catch(() => undefined);
    return false;
  }
  for (const key of keys) {
    const later = waiting.get(key)?.filter((change) => !done.has(change)) ?? [];
    if (later.length > 0) waiting.set(key, later);
    else waiting.delete(key);
    refused.delete(key);
  }
  for (const { noted, at } of changes)
    if (noted && ((readLocal(noted) as Change | null)?.at ?? 0) <= at) removeLocal(noted);
  otherTabs.postMessage(stored);
  const foreign = new Set(changes.filter(({ writer }) => writer !== tab).map(keyOf));
  tell(stored.filter((one) => one.merged || foreign.has(keyOf(one))));
  return true;
}

function tell(changed: Stored[]): void {
  for (const watcher of [...watchers]) watcher(changed);
}
