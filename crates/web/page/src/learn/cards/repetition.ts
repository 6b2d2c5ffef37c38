// When a card comes back, by the Free Spaced Repetition Scheduler.

import { type Card as Memory, createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { DAY_MS } from '../../time';

const LONGEST_INTERVAL_DAYS = 365;
/** In whole days, and without chance. */
const scheduler = fsrs({
  enable_short_term: false,
  enable_fuzz: false,
  maximum_interval: LONGEST_INTERVAL_DAYS,
});

interface Repetition {
  right: boolean;
  at: number;
}

function startOfDay(time: number): number {
  return new Date(time).setHours(0, 0, 0, 0);
}

/** The start of the day on which a card is due after `latest`. The earlier ones are oldest first. */
export function dueAfter(earlier: readonly Repetition[], latest: Repetition): number {
  const after = (memory: Memory, { right, at }: Repetition): Memory =>
    scheduler.next(memory, at, right ? Rating.Good : Rating.Again).card;
  // The scheduler refuses a time that runs backward, as after a clock that was ahead.
  const answers = [...earlier.filter(({ at }) => at <= latest.at), latest];
  const days = latest.right ? answers.reduce(after, createEmptyCard(0)).scheduled_days : 1;
  const day = new Date(startOfDay(latest.at));
  return day.setDate(day.getDate() + days);
}

export function daysUntil(time: number, now = Date.now()): number {
  // A day on which the clocks change is an hour shorter or longer.
  return Math.round((startOfDay(time) - startOfDay(now)) / DAY_MS);
}
