import { ask } from '../../api/client.svelte';
import type { Rules, SetItem } from '../../api/types';
import { fingerprint } from '../../storage/compare';
import { answersLoaded } from '../answers.svelte';
import { recordSolved } from '../course/record';
import { recordEnding } from '../endings/tries';
import { recordDrill } from '../progress.svelte';
import { recordPuzzle } from '../puzzles/standing';
import { themeNamed } from '../schedule';
import { isEnding, keyOf } from './items';

/** Counts the first answer to an item in the pupil's own progress. A trainer's own position has none. */
export async function recordItem(item: SetItem, rules: Rules, right: boolean): Promise<void> {
  const { kind, number, fen } = item;
  await answersLoaded;
  if (kind === 'puzzle') {
    if (number) recordPuzzle(number, right);
  } else if (kind === 'lesson') {
    // After a miss, the lesson's own screen ticks it once it is finished.
    const stages = right ? await ask('course', { rules }) : [];
    const lesson = stages.flatMap(({ lessons }) => lessons).find(({ step }) => step === number);
    if (lesson) recordSolved(lesson.tick);
  } else if (isEnding(item)) {
    const { listed } = await ask('endings/position', { rules, fen });
    if (listed) recordEnding(listed.number, right);
  } else {
    const theme = themeNamed(rules, item.theme ?? null);
    if (theme) recordDrill(theme, right, fingerprint(keyOf(item)));
  }
}
