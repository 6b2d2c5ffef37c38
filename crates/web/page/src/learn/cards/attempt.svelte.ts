import { ask, askWithRetry } from '../../api/client.svelte';
import type { GameView, PlyView } from '../../api/types';
import { turnOf } from '../../board/pieces';
import { sound } from '../../board/sound';
import { BestMoveExercise, type Goal } from '../../coach/best-move.svelte';
import { t } from '../../words';
import type { ScheduledCard } from './due';
import { recordRepetition } from './record';

/** One card, until a move as good as the best is found. */
export class CardAttempt implements Goal {
  readonly exercise: BestMoveExercise = new BestMoveExercise(this);
  readonly asGood = null;
  /** Whether the first answer was right. Null until it is given. */
  right = $state<boolean | null>(null);
  /** Why the move of the game was a mistake. Empty until the better one is known. */
  cause = $state('');

  /** Null if `signal` calls it off. */
  static async begin(card: ScheduledCard, signal: AbortSignal): Promise<CardAttempt | null> {
    const { rules, fen } = card;
    const [turn, after] = await Promise.all([
      askWithRetry('game', { rules, fen }, signal),
      askWithRetry('game', { rules, fen, moves: [card.best] }, signal),
    ]);
    const best = after?.plies[0];
    return turn && best ? new CardAttempt(card, turn, best) : null;
  }

  private constructor(
    readonly card: ScheduledCard,
    readonly turn: GameView,
    readonly best: PlyView,
  ) {}

  accepts(fen: string): boolean {
    return fen === this.best.fen;
  }

  get status(): string {
    const { card, best } = this;
    const { tried } = this.exercise;
    if (!tried) {
      const facts = { side: t(turnOf(card.fen)), move: card.played };
      return t(card.shared ? 'retry-question' : 'card-question', facts);
    }
    const move = this.turn.legal.find(({ fen }) => fen === tried.fen)?.text ?? '';
    return t(tried.fen === best.fen ? 'retry-best' : 'retry-as-good', { move, best: best.text });
  }

  onright(): void {
    sound('end');
    this.#answer(true);
    void this.#explain();
  }

  onwrong(): void {
    this.#answer(false);
  }

  /** Shows the best move, which counts as a miss. */
  giveUp(): void {
    this.#answer(false);
    this.exercise.reveal(this.best.route, () => t('retry-answer', { move: this.best.text }));
    void this.#explain();
  }

  #answer(right: boolean): void {
    if (this.right !== null) return;
    this.right = right;
    recordRepetition(this.card, right);
  }

  /** It is asked for again, so that it is in today's language. The card works without it. */
  async #explain(): Promise<void> {
    if (this.cause) return;
    const { rules, fen, played } = this.card;
    const review = await ask('review', { rules, fen, moves: [played] }).catch(() => null);
    this.cause = review?.fault ? review.message : '';
  }
}
