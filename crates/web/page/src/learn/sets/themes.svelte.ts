// The puzzles' themes, the kinds of ending and the course's stages, asked for on first use.

import { ask } from '../../api/client.svelte';
import type { CourseStage, EndingKind, ListedLesson, PuzzleTheme } from '../../api/types';
import { language } from '../../language.svelte';

/** A list that is empty until it has come, and is asked for again in another language. */
function onFirstUse<T>(asking: () => Promise<T[]>): () => T[] {
  let known = $state.raw<T[]>([]);
  let askedIn: unknown = null;
  return () => {
    if (askedIn !== language.bundle) {
      askedIn = language.bundle;
      // Outside the caller's derived value, in which no state may change.
      Promise.resolve()
        .then(asking)
        .then(
          (answer) => (known = answer),
          () => (askedIn = null),
        );
    }
    return known;
  };
}

export const puzzleThemes = onFirstUse<PuzzleTheme>(() => ask('puzzles/themes', {}));
export const endingKinds = onFirstUse<EndingKind>(() => ask('endings', {}));
/** For their titles, which are the same under both rule sets. */
const courseStages = onFirstUse<CourseStage>(() => ask('course', { rules: 'fmjd' }));

export function listedLesson(step: number | null | undefined): ListedLesson | undefined {
  return courseStages()
    .flatMap(({ lessons }) => lessons)
    .find((lesson) => lesson.step === step);
}

export function themeNote(name: string | null | undefined): PuzzleTheme | undefined {
  return puzzleThemes().find(({ theme }) => theme === name);
}
