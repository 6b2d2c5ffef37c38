import type { Theme } from '../api/types';
import { afterPuzzle, type PuzzleRecord, UNTRIED } from '../puzzles/ladder';
import { forgetAll, load, save } from '../storage.svelte';
import { afterDrill, type Drilled } from './schedule';

interface Progress {
  /** The ids of the lessons that were solved. */
  lessons: string[];
  drills: Drilled;
  puzzles: PuzzleRecord;
}

const fresh = (): Progress => ({ lessons: [], drills: {}, puzzles: UNTRIED });

export const progress: Progress = $state({ ...fresh(), ...load<Partial<Progress>>('progress') });

export function recordLesson(id: string): void {
  if (!progress.lessons.includes(id)) progress.lessons.push(id);
  save('progress', progress);
}

export function recordDrill(theme: Theme, right: boolean): void {
  progress.drills = afterDrill(progress.drills, theme, right);
  save('progress', progress);
}

export function recordPuzzle(number: number, right: boolean): void {
  progress.puzzles = afterPuzzle(progress.puzzles, number, right);
  save('progress', progress);
}

export function startAfresh(): void {
  forgetAll('class');
  save('progress', Object.assign(progress, fresh()));
}
