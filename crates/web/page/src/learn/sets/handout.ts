// A set as a club's homework.

import type { Handout, OpenedLink } from '../../api/types';
import type { SetWork } from '../../storage/records';
import { DAY_MS } from '../../time';
import { t } from '../../words';

/** How long after its day a pupil is still reminded of homework. */
const LATE_MS = 14 * DAY_MS;

/** How far a pupil's answers have come. */
export type Delivery = 'sending' | 'arrived' | 'waiting' | { refusal: string };

/** Takes results to a club. The club's part of the page has the tokens, and so provides it. */
export interface Courier {
  /** The address of the club's homework, if this browser has a link of that club. */
  addressOf(handout: Handout): string | null;
  /** Hands in whatever has yet to arrive, now or as soon as the server answers. */
  deliver(): void;
  /** Null if the work does not go by itself. */
  deliveryOf(work: SetWork): Delivery | null;
}

/** The work of one who has yet to begin. */
export function blankWork({ set, code, handout }: OpenedLink): SetWork {
  const blank = { code, title: set.title, name: handout?.name ?? '', started: 0, answers: [] };
  if (!handout) return blank;
  return { ...blank, handout: { ...handout, total: set.items.length, touched: Date.now() } };
}

/** In the person's own time zone. A link may hold anything, which gives NaN. */
const endOfDay = (due: string): number => Date.parse(`${due}T23:59:59`);

/** Whether a pupil is still reminded of it. */
export const isCurrent = ({ due }: { due: string }): boolean =>
  endOfDay(due) + LATE_MS > Date.now();

export function dueText(due: string): string {
  const day = endOfDay(due);
  if (Number.isNaN(day)) return '';
  return t(day < Date.now() ? 'homework-was-due' : 'homework-due', { day });
}
