import type { ItemAnswer, WrongAnswer } from '../../api/types';

/** One pupil's answers, by the item's place in the set. */
export interface Answers {
  name: string;
  answers: readonly (ItemAnswer | null)[];
}

export interface Row extends Answers {
  id: string;
  /** False for an item that the pupil was not given. */
  given?: readonly boolean[];
}

export interface CommonAnswer {
  /** The item's place in its set. */
  index: number;
  wrong: WrongAnswer;
  names: string[];
}

export function rightIn({ answers }: Answers): number {
  return answers.filter((answer) => answer?.right).length;
}

/** The wrong answers that two pupils or more gave, the most common first. */
export function commonWrongAnswers(results: readonly Answers[]): CommonAnswer[] {
  const found = new Map<string, { index: number; wrong: WrongAnswer; by: Set<Answers> }>();
  for (const result of results) {
    for (const [index, answer] of result.answers.entries()) {
      for (const wrong of answer?.wrong ?? []) {
        const key = JSON.stringify([index, wrong.fen, wrong.route, wrong.listed]);
        const entry = found.get(key) ?? { index, wrong, by: new Set() };
        entry.by.add(result);
        found.set(key, entry);
      }
    }
  }
  return [...found.values()]
    .filter(({ by }) => by.size > 1)
    .sort((a, b) => b.by.size - a.by.size || a.index - b.index)
    .map(({ index, wrong, by }) => ({ index, wrong, names: [...by].map(({ name }) => name) }));
}
