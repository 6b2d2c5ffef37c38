// Which drill comes next.

import type { Rules, Theme } from '../api/types';

export const TOP_LEVEL = 5;
const THEMES: readonly Theme[] = [
  'longest',
  'backward',
  'most_kings',
  'king_landing',
  'far_row',
  'jumped_blocks',
];
/** How many drills pass before a theme is due again. */
const GAP = { missed: 1, right: 8 };
const RIGHT_ANSWERS_A_LEVEL = 2;

export type TaskKind = 'play' | 'list' | 'landing';

export interface DrillPlan {
  theme: Theme;
  level: number;
  seed: number;
  task: TaskKind;
}

export interface ThemeRecord {
  seen: number;
  right: number;
  /** Up by one for a right answer, down by one for a miss. */
  standing: number;
  /** The total of drills done at which the theme should come back. */
  due: number;
}
export type Drilled = Partial<Record<Theme, ThemeRecord>>;

/** Federation rules have no tie-break to drill. */
export function themesOf(rules: Rules): Theme[] {
  return THEMES.filter((theme) => rules === 'house' || theme !== 'most_kings');
}

export function levelOf(record?: ThemeRecord): number {
  return 1 + Math.floor((record?.standing ?? 0) / RIGHT_ANSWERS_A_LEVEL);
}

function total(drilled: Drilled): number {
  return Object.values(drilled).reduce((sum, { seen }) => sum + seen, 0);
}

export function afterDrill(drilled: Drilled, theme: Theme, right: boolean): Drilled {
  const before = drilled[theme] ?? { seen: 0, right: 0, standing: 0 };
  const highest = TOP_LEVEL * RIGHT_ANSWERS_A_LEVEL - 1;
  const record: ThemeRecord = {
    seen: before.seen + 1,
    right: before.right + Number(right),
    standing: Math.min(highest, Math.max(0, before.standing + (right ? 1 : -1))),
    due: total(drilled) + 1 + (right ? GAP.right : GAP.missed),
  };
  return { ...drilled, [theme]: record };
}

function taskFor(theme: Theme, round: number): TaskKind {
  // A list of lengths cannot show whether the tie-break was understood.
  if (theme === 'most_kings') return 'play';
  const tasks: TaskKind[] =
    theme === 'king_landing' ? ['landing', 'play', 'landing', 'list'] : ['play', 'list'];
  return tasks[round % tasks.length] ?? 'play';
}

/** A theme that has fallen due comes first, then one never tried, then the one due soonest. */
export function nextDrill(drilled: Drilled, themes: readonly Theme[], seed: number): DrillPlan {
  const due = (theme: Theme): number => drilled[theme]?.due ?? total(drilled) + 0.5;
  const theme = themes.reduce((best, other) => (due(other) < due(best) ? other : best));
  const record = drilled[theme];
  return { theme, level: levelOf(record), seed, task: taskFor(theme, record?.seen ?? 0) };
}

/** Ten drills that rise in level. A link that was sent out must keep giving these same ones. */
export function classDrills(themes: readonly Theme[], seed: number): DrillPlan[] {
  return Array.from({ length: 10 }, (_, index) => {
    const theme = themes[index % themes.length] ?? 'longest';
    const task = taskFor(theme, Math.floor(index / themes.length));
    return { theme, level: 1 + Math.floor(index / 2), seed: (seed * 10 + index) % 2 ** 32, task };
  });
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1e6);
}

/** The one theme that a link names, or else all of the rule set's. */
export function chosenThemes(rules: Rules, name: string | null): Theme[] {
  const named = themesOf(rules).filter((theme) => theme === name);
  return named.length > 0 ? named : themesOf(rules);
}
