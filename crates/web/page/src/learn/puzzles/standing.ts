// Where the learner stands with the puzzles.

import { ask } from '../../api/client.svelte';
import type { PuzzleStanding, PuzzleView, Rules } from '../../api/types';
import { TOTALS_ID } from '../../storage/records';
import { read } from '../../storage/store';
import { DAY_MS } from '../../time';
import { answersLoaded, answersTo, recordAnswer } from '../answers.svelte';

export interface Standing extends PuzzleStanding {
  tried: number;
  right: number;
}

interface Wishes {
  /** Of the next puzzle. */
  theme?: string | undefined;
  /** The numbers that should not come next. */
  skipped?: readonly number[];
}

export async function puzzleStanding({ theme, skipped = [] }: Wishes = {}): Promise<Standing> {
  // Before any waiting, so that a derived value follows the answers.
  void answersTo('puzzle');
  const totals = (await read('totals', TOTALS_ID)) ?? [];
  await answersLoaded;
  // Version 1 counted right answers without saying which, so they are in no rating.
  const counted = new Set(totals.flatMap(({ puzzles }) => puzzles.seen));
  const countedRight = totals.reduce((sum, { puzzles }) => sum + puzzles.right, 0);
  const answers = answersTo('puzzle')
    .filter(({ puzzle }) => !counted.has(puzzle))
    .map(({ puzzle, right, at }) => ({ puzzle, right, at }));
  const standing = await ask('puzzles/standing', {
    answers,
    seen: [...counted, ...skipped],
    theme,
    seed: Math.floor(Math.random() * 1e6),
  });
  return {
    ...standing,
    tried: counted.size + answers.length,
    right: Math.min(counted.size, countedRight) + answers.filter(({ right }) => right).length,
  };
}

/** Only the first try at a puzzle counts. */
export function recordPuzzle(puzzle: number, right: boolean): void {
  recordAnswer(`puzzle.${puzzle}`, { to: 'puzzle', puzzle, right, at: Date.now() });
}

/** Whether the first try was right, if there was one. */
export function firstTry(number: number): boolean | undefined {
  return answersTo('puzzle').find(({ puzzle }) => puzzle === number)?.right;
}

/** It changes at the learner's own midnight. */
export function dailyPuzzle(rules: Rules): Promise<PuzzleView> {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return ask('puzzles/daily', { day, rules });
}
