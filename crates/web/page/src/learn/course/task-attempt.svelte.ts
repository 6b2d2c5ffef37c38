import type { Colour, CourseTask, Rules, TaskTry, WrongAnswer } from '../../api/types';
import { turnOf } from '../../board/pieces';
import type { Played } from '../../board/playback.svelte';
import { sound } from '../../board/sound';
import { BestMoveExercise, type Goal, type Refutation } from '../../coach/best-move.svelte';
import type { Turn } from '../../coach/entry.svelte';
import { t } from '../../words';
import { squaresIn } from './named-squares';

interface Listener {
  /** Once: at the first miss, or when it is solved without one. */
  onanswer?(right: boolean): void;
  onwrong?(answer: WrongAnswer): void;
}

/** One task of the course, from its first move to its last. The course lists every right move. */
export class TaskAttempt implements Goal {
  readonly exercise: BestMoveExercise = new BestMoveExercise(this);
  readonly playsOut = true;
  readonly named = squaresIn;
  readonly asGood = (): string => t(`course-short-of-${this.#task.goal}`);
  readonly #task: CourseTask;
  readonly #rules: Rules;
  readonly #listener: Listener;
  /** The right move, with its reply, that led to this turn. */
  #passed = $state.raw<TaskTry | null>(null);
  /** Said of the last move, once that is found. */
  #closing = $state<string | null>(null);
  /** Whether a move was wrong or was shown. */
  missed = $state(false);

  constructor(task: CourseTask, rules: Rules, listener: Listener = {}) {
    this.#task = task;
    this.#rules = rules;
    this.#listener = listener;
  }

  get side(): Colour {
    return turnOf(this.turn.fen);
  }

  get solved(): boolean {
    return this.#closing !== null;
  }

  get isRefused(): boolean {
    return this.exercise.notice !== null;
  }

  readonly turn = $derived.by((): Turn & { tries: TaskTry[] } => {
    const { turns } = this.#task;
    const fen = this.#passed?.plies.at(-1)?.fen ?? turns[0]?.fen ?? '';
    const { legal = [], tries = [] } = turns.find((turn) => turn.fen === fen) ?? {};
    return { rules: this.#rules, fen, legal, tries };
  });

  get trail(): readonly number[] | undefined {
    return this.#passed?.plies.at(-1)?.route;
  }

  /** Where the legal move is the question, nothing is marked before a miss. */
  get guided(): boolean | undefined {
    return this.#task.goal === 'legal' ? this.missed : undefined;
  }

  get status(): string {
    if (this.#closing !== null) return t('lesson-solved', { text: this.#closing });
    if (this.exercise.solved) return t('course-right');
    if (!this.#passed) return this.#task.question;
    return t('course-reply', { move: this.#passed.plies[1]?.text ?? '' });
  }

  accepts(fen: string): boolean {
    return this.#listed(fen)?.right ?? false;
  }

  refutationOf(fen: string): Refutation | undefined {
    const wrong = this.#listed(fen);
    return wrong && { words: () => wrong.text ?? '', plies: wrong.plies.slice(1) };
  }

  onright({ fen }: Played): void {
    const found = this.#listed(fen);
    if (!found) return;
    const replies = found.plies.slice(1);
    if (found.text === null) return this.exercise.playOut(replies, () => (this.#passed = found));
    this.#closing = found.text;
    this.exercise.playOut(replies);
    sound('end');
    if (!this.missed) this.#listener.onanswer?.(true);
  }

  onwrong(answer: WrongAnswer): void {
    this.#miss();
    this.#listener.onwrong?.(answer);
  }

  onmiscount(): void {
    if (this.#task.goal === 'legal') this.#miss();
  }

  /** Draws the next move, which counts as a miss. */
  reveal(): void {
    this.exercise.prepare();
    this.#miss();
    const { route = [], text = '' } = this.turn.tries[0]?.plies[0] ?? {};
    this.exercise.reveal(route, () => t('course-revealed', { move: text }));
  }

  #listed(fen: string): TaskTry | undefined {
    return this.turn.tries.find(({ plies }) => plies[0]?.fen === fen);
  }

  #miss(): void {
    if (!this.missed) this.#listener.onanswer?.(false);
    this.missed = true;
  }
}
