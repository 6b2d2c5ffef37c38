import { askWithRetry } from '../../api/client.svelte';
import type { CourseLesson, CourseStage, Lesson, ListedLesson, Rules } from '../../api/types';

/** In the first stage, all of its steps. */
export type OpenedLesson = { stage: CourseStage } & (
  { steps: Lesson[] } | { listed: ListedLesson; lesson: CourseLesson }
);

/** Null if `signal` calls it off, or the course has no such step. */
export async function openLesson(
  stages: readonly CourseStage[],
  step: number,
  rules: Rules,
  signal: AbortSignal,
): Promise<OpenedLesson | null> {
  const stage = stages.find(({ lessons }) => lessons.some((one) => one.step === step));
  const listed = stage?.lessons.find((one) => one.step === step);
  if (!stage || !listed) return null;
  if (stage.number === 1) {
    const steps = await askWithRetry('lessons', { rules }, signal);
    return steps && { stage, steps };
  }
  const request = { rules, number: String(step) };
  const lesson = await askWithRetry('course/lessons/{number}', request, signal);
  return lesson && { stage, listed, lesson };
}
