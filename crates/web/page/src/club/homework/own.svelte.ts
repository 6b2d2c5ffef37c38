// A member's own homework.

import { untrack } from 'svelte';
import { ask, messageOf } from '../../api/client.svelte';
import type { ClubView, MyHomework, OwnHomework } from '../../api/types';
import { Homework } from '../../learn/sets/homework.svelte';
import { addressOf } from '../../learn/sets/links';
import { shareable } from '../../settings.svelte';
import { readAll, remove } from '../../storage/store';
import type { ClubSession, Live } from '../session.svelte';
import { arrivals, courier, deliverAgain } from './courier.svelte';

/** The codes that this page has stored. */
const kept: string[] = [];

/** Hands in what is waiting, and has the session ask again after each arrival. */
export function followDeliveries(session: ClubSession): void {
  let { count } = arrivals;
  courier.deliver();
  $effect(() => {
    if (arrivals.count === count) return;
    count = arrivals.count;
    untrack(() => (session.changes += 1));
  });
}

export function liveHomework(session: ClubSession, club: ClubView): Live<MyHomework> {
  const mine = session.live('GET clubs/{club}/homework/mine', () => ({ server: shareable('/') }));
  followDeliveries(session);
  $effect(() => {
    const all = mine.value?.homework;
    if (all) void untrack(() => keep(all, club)).catch(messageOf);
  });
  return mine;
}

/** So that it opens with no server, and what was done elsewhere counts in the progress here. */
async function keep(all: readonly OwnHomework[], { id, you }: ClubView): Promise<void> {
  for (const { code, done } of all) {
    if (kept.includes(code)) continue;
    const homework = new Homework(await ask('sets/read', { code }));
    await homework.load();
    if (homework.done > done) deliverAgain(homework.work);
    kept.push(code);
  }
  for (const [key, work] of await readAll('homework')) {
    const { club, member, homework } = work.handout ?? {};
    if (club !== id || member !== you || all.some((one) => one.id === homework)) continue;
    const delivery = work.answers.length > 0 && courier.deliveryOf(work);
    if (delivery !== 'sending' && delivery !== 'waiting') remove('homework', key);
  }
}

export const workAddress = ({ code }: OwnHomework): string =>
  addressOf('set', { code, rules: null });
