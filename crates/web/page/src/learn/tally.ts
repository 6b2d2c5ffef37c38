// What a learner's answers to drills add up to.

import type { Theme } from '../api/types';
import type { Totals } from '../storage/records';
import { afterDrill, type Drilled } from './schedule';

/** Counts add up, and the higher standing holds. */
function withTotals(drilled: Drilled, totals: Totals): Drilled {
  const sum = { ...drilled };
  for (const [theme, added] of Object.entries(totals.drills)) {
    const known = sum[theme as Theme];
    sum[theme as Theme] = {
      seen: added.seen + (known?.seen ?? 0),
      right: added.right + (known?.right ?? 0),
      standing: Math.max(added.standing, known?.standing ?? 0),
      due: Math.max(added.due, known?.due ?? 0),
    };
  }
  return sum;
}

/** The answers are in the order in which they were given. */
export function drilledOf(
  totals: readonly Totals[],
  answers: readonly { theme: Theme; right: boolean }[],
): Drilled {
  return answers.reduce(
    (drilled, { theme, right }) => afterDrill(drilled, theme, right),
    totals.reduce(withTotals, {}),
  );
}
