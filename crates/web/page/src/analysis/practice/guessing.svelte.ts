import { askWithRetry, pause } from '../../api/client.svelte';
import type { Colour, Rules } from '../../api/types';
import { turnOf } from '../../board/pieces';
import { BestMoveExercise, type Goal } from '../../coach/best-move.svelte';
import type { Turn } from '../../coach/entry.svelte';
import { playedSentence } from '../../coach/sentences';
import { t } from '../../words';
import { signsAfter } from '../notes/glyphs';
import type { Node } from '../tree.svelte';

/** How long one's own move stands before the reply comes. */
const REPLY_WAIT_MS = 600;

/** A first try: the move of the game, another that is as good, or neither. */
export const OUTCOMES = ['same', 'good', 'missed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Progress {
  /** How many plies of the game are played. */
  ply: number;
  /** By the ply before the move. A forced move has none. */
  outcomes: Partial<Record<number, Outcome>>;
}

/** Playing through a game by guessing one side's moves. */
export class Guessing implements Goal {
  readonly exercise: BestMoveExercise = new BestMoveExercise(this);
  readonly asGood = null;
  turn: Turn;
  #ply = $state(0);

  /** `line` is the start and each move of the game. */
  constructor(
    readonly rules: Rules,
    readonly line: readonly Node[],
    readonly side: Colour,
    readonly progress: { value: Progress },
    readonly signal: AbortSignal,
  ) {
    this.#ply = this.#turnFrom(progress.value.ply);
    this.turn = $state.raw({ rules, fen: line[this.#ply]?.fen ?? '', legal: [] });
  }

  /** The next ply at which there is something to guess, or else the last. */
  #turnFrom(start: number): number {
    const { line, side } = this;
    const isTurn = ({ fen, children }: Node, ply: number): boolean =>
      ply >= start && turnOf(fen) === side && Boolean(children[0]?.move);
    const found = line.findIndex(isTurn);
    return found < 0 ? line.length - 1 : found;
  }

  /** Lists the moves of that turn, and then shows it. */
  async goOn(start = this.#ply, waitMs = 0): Promise<void> {
    const { rules, signal } = this;
    const ply = this.#turnFrom(start);
    const asking = askWithRetry('game', { rules, fen: this.line[ply]?.fen }, signal);
    const [view] = await Promise.all([asking, pause(waitMs)]);
    if (!view || signal.aborted) return;
    this.#ply = ply;
    this.turn = view;
    this.progress.value = { ...this.progress.value, ply };
  }

  /** The move to guess. */
  get move(): Node | undefined {
    return this.line[this.#ply + 1];
  }

  /** The moves whose notes are shown. That on the last one may well tell the answer, so it waits. */
  get recent(): Node[] {
    return this.line.slice(Math.max(0, this.#ply - 2), this.#ply + (this.move ? 0 : 1));
  }

  accepts(fen: string): boolean {
    return fen === this.move?.fen;
  }

  get trail(): number[] | undefined {
    return this.line[this.#ply]?.route;
  }

  get isAnswered(): boolean {
    const { tried } = this.exercise;
    return tried !== null && this.accepts(tried.fen);
  }

  get status(): string {
    const { move, exercise, turn } = this;
    const last = this.line[this.#ply];
    const played = last?.parent && last.move ? playedSentence(last.parent.fen, last.route) : '';
    if (!move) return `${played} ${t('guess-over')}`;
    const text = move.text + signsAfter(move);
    if (this.isAnswered) {
      const isOwn = (this.progress.value.outcomes[this.#ply] ?? 'same') === 'same';
      return t(isOwn ? 'guess-same' : 'guess-shown', { move: text });
    }
    const tried = turn.legal.find(({ fen }) => fen === exercise.tried?.fen);
    if (tried) return t('guess-good', { tried: tried.text, move: text });
    return `${played} ${t('guess-question', { side: t(this.side) })}`;
  }

  /** Gives the move up, unless a good one has been tried, and plays it. */
  showMove(): void {
    const { exercise } = this;
    exercise.board.enqueue(() => {
      const { move } = this;
      if (!move || this.isAnswered) return;
      this.#record('missed');
      exercise.takeBack();
      exercise.play(move.route, move.fen);
    });
  }

  onright(): void {
    this.#record(this.isAnswered ? 'same' : 'good');
    if (this.isAnswered) void this.goOn(this.#ply + 1, REPLY_WAIT_MS);
  }

  onwrong(): void {
    // The verdict on a try can come after the game's move has been played.
    if (this.exercise.tried && !this.isAnswered) this.#record('missed');
  }

  #record(outcome: Outcome): void {
    const { ply, outcomes } = this.progress.value;
    if (this.turn.legal.length > 1)
      this.progress.value = { ply, outcomes: { [this.#ply]: outcome, ...outcomes } };
  }

  /** The moves of the game that were guessed with this outcome. */
  movesWith(outcome: Outcome): Node[] {
    return this.line.filter((_, ply) => this.progress.value.outcomes[ply - 1] === outcome);
  }
}
