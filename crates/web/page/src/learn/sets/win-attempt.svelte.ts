import { ask } from '../../api/client.svelte';
import type { Colour, GameView, PlyView, WrongAnswer } from '../../api/types';
import { opponent, turnOf } from '../../board/pieces';
import { sound } from '../../board/sound';
import { BestMoveExercise, type Goal } from '../../coach/best-move.svelte';
import { failure } from '../../coach/notice';
import { t } from '../../words';

interface Listener {
  onanswer(right: boolean): void;
  onwrong(answer: WrongAnswer): void;
}

/** Playing out a win. Any move that wins will do, and the line then goes on from that move. */
export class WinAttempt implements Goal {
  readonly exercise: BestMoveExercise = new BestMoveExercise(this);
  /** The review is another search, and may see nothing wrong. */
  readonly asGood = (): string => t('sets-win-wrong');
  /** The game up to the pupil's turn. */
  turn: GameView;
  /** From the first move to the last, as far as is expected. */
  line: PlyView[];
  over = $state(false);
  #missed = false;

  constructor(
    start: GameView,
    line: PlyView[],
    readonly question: () => string,
    readonly listener: Listener,
  ) {
    this.turn = $state.raw(start);
    this.line = $state.raw(line);
  }

  get side(): Colour {
    return turnOf(this.turn.start);
  }

  get trail(): readonly number[] | undefined {
    return this.turn.plies.at(-1)?.route;
  }

  get status(): string {
    if (this.over) return t(this.#missed ? 'sets-win-finished' : 'sets-win-solved');
    if (this.exercise.solved) return t('puzzle-right');
    const last = this.turn.plies.at(-1);
    if (!last) return this.question();
    return t('sets-win-reply', { side: t(opponent(this.side)), move: last.text });
  }

  accepts(fen: string): boolean {
    return fen === this.#expected?.fen;
  }

  async alsoAccepts(move: string): Promise<boolean> {
    const { rules, start, plies } = this.turn;
    const moves = [...plies.map(({ text }) => text), move];
    const { winning, line } = await ask('sets/win', { rules, fen: start, moves });
    if (winning.length > 0) this.line = (await this.#replay([...moves, ...line])).plies;
    return winning.length > 0;
  }

  onright(): void {
    const plies = this.turn.plies.length + 2;
    if (plies < this.line.length) return this.exercise.board.enqueue(() => this.#reply(plies));
    this.over = true;
    sound('end');
    this.listener.onanswer(!this.#missed);
  }

  onwrong(answer: WrongAnswer): void {
    this.#missed = true;
    this.listener.onwrong(answer);
  }

  /** Shows the next move, which counts as a miss. */
  giveUp(): void {
    this.exercise.board.enqueue(() => {
      if (this.over || !this.#expected) return;
      const { route, text } = this.#expected;
      this.#missed = true;
      this.listener.onanswer(false);
      this.exercise.reveal(route, () => t('puzzle-answer', { move: text }));
    });
  }

  get #expected(): PlyView | undefined {
    return this.line[this.turn.plies.length];
  }

  #replay(moves: string[]): Promise<GameView> {
    return ask('game', { rules: this.turn.rules, fen: this.turn.start, moves });
  }

  /** Goes on until that many plies of the line are on the board. */
  async #reply(plies: number): Promise<void> {
    try {
      const game = await this.#replay(this.line.slice(0, plies).map(({ text }) => text));
      this.exercise.playOut(game.plies.slice(-1), () => (this.turn = game));
    } catch (error) {
      this.exercise.takeBack();
      this.exercise.board.notify(failure(error));
    }
  }
}
