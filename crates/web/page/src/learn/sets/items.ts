// The positions of a set, and the words for them.

import { DRILL_THEMES } from '../../api/routes';
import type { SetItem } from '../../api/types';
import { turnOf } from '../../board/pieces';
import { t } from '../../words';
import { listedLesson } from './themes.svelte';

export const MOST_ITEMS = 24;
export const MOST_TITLE_CHARS = 40;

/** The same for an item in every set. A club's server counts what was given by it too. */
export const keyOf = ({ kind, number, fen }: SetItem): string => `${kind} ${number ?? fen}`;

/** A position comes once in a set, unless another thing is asked of it. */
export function distinct(items: readonly SetItem[]): SetItem[] {
  const keys = items.map(keyOf);
  return items.filter((item, index) => keys.indexOf(keyOf(item)) === index);
}

export function holds(items: readonly SetItem[], item: SetItem): boolean {
  return items.some((other) => keyOf(other) === keyOf(item));
}

export function hasOthersLikeIt({ kind, theme }: SetItem): boolean {
  return kind === 'puzzle' || Boolean(theme);
}

export const isEnding = ({ kind }: SetItem): boolean => kind.startsWith('ending');

/** The rule that a drill turns on, in a few words or in a sentence. */
export function drillTheme(item: SetItem, form: '' | '-about' = ''): string | undefined {
  const theme = DRILL_THEMES.house.find((name) => name === item.theme);
  return theme && item.kind !== 'puzzle' ? t(`theme-${theme}${form}`) : undefined;
}

/** What it is, for the trainer. */
export function nameOf(item: SetItem): string {
  if (item.kind === 'puzzle') return t('puzzle-number', { number: String(item.number) });
  if (item.kind === 'lesson') return listedLesson(item.number)?.title ?? t('sets-kind-lesson');
  if (isEnding(item) && item.theme) return t(`ending-kind-${item.theme}`);
  return drillTheme(item) ?? t(`sets-kind-${item.kind}`);
}

/** What the pupil is asked, away from a board that can be played on. */
export function taskOf({ kind, fen, line }: SetItem): string {
  const facts = { side: t(turnOf(fen)), moves: Math.ceil(line.length / 2) };
  if (kind === 'puzzle') return t('sheet-puzzle', facts);
  if (kind === 'play' || kind === 'landing') return t('sheet-drill', facts);
  return t(`sets-task-${kind === 'count' ? 'list' : kind}`, facts);
}

export const titleOf = ({ title }: { title: string }): string => title.trim() || t('sets-untitled');
