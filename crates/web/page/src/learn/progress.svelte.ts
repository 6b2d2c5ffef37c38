// Where the learner stands with the drills, and clearing all of their progress.

import type { Theme } from '../api/types';
import { randomHex } from '../random';
import { type Totals, TOTALS_ID } from '../storage/records';
import { read, readAll, remove, watch } from '../storage/store';
import { answersLoaded, answersTo, forgetAnswers, recordAnswer } from './answers.svelte';
import type { Drilled } from './schedule';
import { drilledOf } from './tally';

let totals = $state.raw<Totals[]>([]);
const current = $derived(drilledOf(totals, answersTo('drill')));

async function loadTotals(): Promise<void> {
  totals = (await read('totals', TOTALS_ID)) ?? [];
}

export const progressLoaded = Promise.all([loadTotals(), answersLoaded]);
watch('totals', null, () => void loadTotals());

/** Empty until `progressLoaded`. */
export const drilled = (): Drilled => current;

/** Under an `id` that is given, only the first answer counts. */
export function recordDrill(theme: Theme, right: boolean, id = randomHex(8)): void {
  recordAnswer(`drill.${id}`, { to: 'drill', theme, right, at: Date.now() });
}

export async function startAfresh(): Promise<void> {
  for (const kind of ['class', 'homework', 'totals'] as const)
    for (const id of (await readAll(kind)).keys()) remove(kind, id);
  await forgetAnswers();
  totals = [];
}
