import { insist } from '../api/client.svelte';
import type { Drill, GameView, Rules, Subject } from '../api/types';
import { t } from '../words';
import { type DrillPlan, type TaskKind, themesOf } from './schedule';
import { createTask, type Task } from './tasks.svelte';

export interface Posed {
  subject: Subject;
  task: Task;
}

export async function pose(
  subject: Subject,
  kind: TaskKind,
  signal: AbortSignal,
): Promise<Posed | null> {
  const view = await insist<GameView>('game', subject, signal);
  return (
    view && { subject: { rules: view.rules, fen: view.fen }, task: await createTask(kind, view) }
  );
}

export async function poseDrill(
  rules: Rules,
  plan: DrillPlan,
  signal: AbortSignal,
): Promise<Posed | null> {
  const query = `rules=${rules}&theme=${plan.theme}&level=${plan.level}&seed=${plan.seed}`;
  const drill = await insist<Drill>(`drills?${query}`, undefined, signal);
  return drill && pose({ rules, fen: drill.fen }, plan.task, signal);
}

/** What is wrong with the theme that a link names, if anything. */
export function themeProblem(rules: Rules, value: string | null): string | null {
  const themes: string[] = themesOf(rules);
  if (!value || themes.includes(value)) return null;
  return t('bad-parameter', {
    name: 'theme',
    value: value.slice(0, 30),
    allowed: themes.join(', '),
  });
}
