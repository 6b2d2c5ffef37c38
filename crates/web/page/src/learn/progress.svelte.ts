import type { Theme } from '../api/types';
import { forgetAll, load, save } from '../storage.svelte';
import { afterDrill, type Drilled } from './schedule';

interface Progress {
  /** The ids of the lessons that were solved. */
  lessons: string[];
  drills: Drilled;
}

export const progress: Progress = $state(load('progress') ?? { lessons: [], drills: {} });

export function recordLesson(id: string): void {
  if (!progress.lessons.includes(id)) progress.lessons.push(id);
  save('progress', progress);
}

export function recordDrill(theme: Theme, right: boolean): void {
  progress.drills = afterDrill(progress.drills, theme, right);
  save('progress', progress);
}

export function startAfresh(): void {
  forgetAll('class');
  save('progress', Object.assign(progress, { lessons: [], drills: {} }));
}
