// Takes results to their clubs: a pupil's own work, and links that were opened in this browser.
// Handing in twice is harmless, so tabs need not agree on who does it.

import { SvelteMap } from 'svelte/reactivity';
import { ask, Refused } from '../../api/client.svelte';
import { hasServer } from '../../api/place';
import type { HandedIn, Handout } from '../../api/types';
import type { Courier, Delivery } from '../../learn/sets/handout';
import { codeOf } from '../../learn/sets/links';
import { fingerprint } from '../../storage/compare';
import { readLocal, writeLocal } from '../../storage/local';
import type { SetWork } from '../../storage/records';
import { readAll, remove } from '../../storage/store';
import { clubAddress } from '../address';
import { askClub, type ClubKey } from '../ask';
import { keyOf, people } from '../keys';

const RETRY_MS = 15_000;
const ARRIVED = 'handed-in';
const MOST_REMEMBERED = 100;

/** What became of a result's link. */
export interface Report {
  club: string;
  code: string;
  outcome: HandedIn | Refused;
  /** Its place among several that were pasted. */
  number?: number;
  /** The id of its record, which stays until it has arrived or the report is cleared. */
  kept?: string;
}

/** By the link's code, oldest first. */
export const reports = new SvelteMap<string, Report>();
/** By `attemptOf`, for as long as this page is open. */
const outcomes = new SvelteMap<string, HandedIn | Refused>();
let running = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

/** The pupil's own key, among those of all who use this browser. A group's link names no pupil. */
function ownKey(handout: Handout | undefined): ClubKey | null {
  if (!hasServer || !handout?.member) return null;
  return people(handout.club).find(({ member }) => member === handout.member) ?? null;
}

/** A result that was opened here may also be handed in by a trainer. */
function anyKey(handout: Handout | undefined): ClubKey | null {
  return ownKey(handout) ?? (hasServer && handout ? keyOf(handout.club) : null);
}

const stateOf = ({ code, name, answers }: SetWork): string => fingerprint([code, name, answers]);
/** What was refused is tried again with other answers, or another token. */
const attemptOf = (work: SetWork, key: ClubKey): string => fingerprint([stateOf(work), key.token]);

export function isUnreachable(outcome: HandedIn | Refused | undefined): boolean {
  return outcome instanceof Refused && outcome.reason === 'try_again';
}

/** The states of the pupil's own work that the club has confirmed, the latest first. */
function arrived(): unknown[] {
  const states = readLocal(ARRIVED);
  return Array.isArray(states) ? states : [];
}

export function refusal(error: unknown): Refused {
  if (error instanceof Refused) return error;
  throw error;
}

async function handIn(work: SetWork, key: ClubKey): Promise<[string, HandedIn | Refused]> {
  let code = work.code;
  try {
    const { set, handout } = await ask('sets/read', { code });
    code = await codeOf(set, work, handout);
    return [code, await askClub(key, 'POST clubs/{club}/homework/results', { code })];
  } catch (error) {
    return [code, refusal(error)];
  }
}

async function deliverAll(): Promise<void> {
  clearTimeout(retry);
  retry = undefined;
  for (const kind of ['result', 'homework'] as const) {
    for (const [id, work] of await readAll(kind)) {
      const isOwn = kind === 'homework';
      const key = isOwn ? ownKey(work.handout) : anyKey(work.handout);
      if (!key || work.answers.length === 0) continue;
      const earlier = outcomes.get(attemptOf(work, key));
      if (earlier instanceof Refused && !isUnreachable(earlier)) continue;
      if (isOwn && courier.deliveryOf(work) === 'arrived') continue;
      const [code, outcome] = await handIn(work, key);
      outcomes.set(attemptOf(work, key), outcome);
      if (!isOwn) reports.set(code, { club: key.club, code, outcome, kept: id });
      if (isUnreachable(outcome)) retry ??= setTimeout(() => courier.deliver(), RETRY_MS);
      if (outcome instanceof Refused) continue;
      if (isOwn) writeLocal(ARRIVED, [stateOf(work), ...arrived()].slice(0, MOST_REMEMBERED));
      else remove(kind, id);
      arrivals.count += 1;
    }
  }
}

export const arrivals = $state({ count: 0 });

export const courier: Courier = {
  addressOf(handout) {
    const isIn = hasServer && people(handout.club).length > 0;
    return isIn ? clubAddress(handout.club, 'homework') : null;
  },

  deliver() {
    running = running.then(deliverAll).catch((error: unknown) => reportError(error));
  },

  deliveryOf(work): Delivery | null {
    const key = ownKey(work.handout);
    if (!key) return null;
    const outcome = outcomes.get(attemptOf(work, key));
    if (arrived().includes(stateOf(work))) return 'arrived';
    if (!outcome) return 'sending';
    if (!(outcome instanceof Refused)) return 'arrived';
    return isUnreachable(outcome) ? 'waiting' : { refusal: outcome.message };
  },
};

/** For work of which the club has less than it confirmed, as after a restored backup. */
export function deliverAgain(work: SetWork): void {
  const key = ownKey(work.handout);
  if (!key || courier.deliveryOf(work) !== 'arrived') return;
  outcomes.delete(attemptOf(work, key));
  writeLocal(
    ARRIVED,
    arrived().filter((state) => state !== stateOf(work)),
  );
  courier.deliver();
}

/** Takes a member's homework off this device, but for answers that the club does not have yet. */
export async function forgetHomework(member: string): Promise<void> {
  for (const [id, work] of await readAll('homework')) {
    const isSafe = work.answers.length === 0 || arrived().includes(stateOf(work));
    if (work.handout?.member === member && isSafe) remove('homework', id);
  }
}

export function clearReport({ code, kept }: Report): void {
  reports.delete(code);
  if (kept) remove('result', kept);
}

addEventListener('online', () => courier.deliver());
