import { ask } from '../api/client.svelte';
import type { Colour, LegalMove, LineView, Subject, WrongAnswer } from '../api/types';
import { jumpedBy, piecesOf, turnOf, written } from '../board/pieces';
import { Playback, type Played } from '../board/playback.svelte';
import type { Scene } from '../board/scene';
import { sound } from '../board/sound';
import { settings } from '../settings.svelte';
import { t } from '../words';
import { BoardController, type BoardModel } from './controller.svelte';
import type { Turn } from './entry.svelte';
import { marksAlong } from './line-marks';
import { failure, type Notice } from './notice';

/** The most of a refutation that plays by itself. */
const REFUTATION_PLIES = 8;

/** What is said of a wrong try, and the moves that follow it. */
export interface Refutation {
  words: () => string;
  plies: readonly Played[];
}

/** The move that is looked for. */
export interface Goal {
  /** Another object sets the exercise up afresh. */
  readonly turn: Turn;
  readonly status: string;
  /** The move that led to the turn. */
  readonly trail?: readonly number[] | undefined;
  /** Whether legal moves are marked, where the settings do not decide that. */
  readonly guided?: boolean | undefined;
  /** Whether a refutation plays by itself, rather than move by move. */
  readonly playsOut?: boolean;
  /** Said of a move that the engine finds as good. Null if such a move is right too. */
  readonly asGood: (() => string) | null;
  /** Such a move is taken back, but does not count as wrong. */
  readonly excusesAsGood?: boolean;
  /** Whether the move to this position is known to be right. */
  accepts(fen: string): boolean;
  /** Asked about any other move. */
  alsoAccepts?(move: string): Promise<boolean>;
  /** The goal's own answer to a wrong move, in place of the engine's. */
  refutationOf?(fen: string): Refutation | undefined;
  /** The squares that a sentence is about. */
  named?(sentence: string): number[];
  onright?(made: Played): void;
  onwrong?(answer: WrongAnswer): void;
  onmiscount?(): void;
}

interface Try {
  turn: Turn;
  route: number[];
  fen: string;
  /** Null for a right move. */
  notice: Notice | null;
  /** A wrong one, and what follows it. */
  line?: LineView | undefined;
  /** How many plies of that are on the board. */
  shown: number;
}

/** Finding a good move. A wrong try is played, and the engine says what follows it. */
export class BestMoveExercise implements BoardModel {
  readonly board: BoardController = new BoardController(this);
  readonly #playback = new Playback(this.board.animation);
  readonly #goal: Goal;
  #tried = $state.raw<Try | null>(null);

  constructor(goal: Goal) {
    this.#goal = goal;
  }

  get tried(): Try | null {
    return this.#tried?.turn === this.#goal.turn ? this.#tried : null;
  }

  get solved(): boolean {
    return this.tried?.notice === null;
  }

  readonly position = $derived.by((): Subject => {
    const { turn } = this.#goal;
    if (!this.tried) return turn;
    const { line, shown, fen } = this.tried;
    return { rules: turn.rules, fen: (this.#playback.last ?? line?.plies[shown - 1])?.fen ?? fen };
  });

  get legal(): readonly LegalMove[] {
    return this.tried ? [] : this.#goal.turn.legal;
  }

  get sides(): readonly Colour[] {
    return this.tried ? [] : [turnOf(this.position.fen)];
  }

  get guided(): boolean {
    return this.#goal.guided ?? settings.highlights !== 'off';
  }

  get status(): string {
    return this.#goal.status;
  }

  get notice(): Notice | null {
    return this.tried?.notice ?? null;
  }

  get marks(): Partial<Scene> {
    const { tried } = this;
    if (tried?.line) return marksAlong(tried.line, tried.shown);
    const trail = tried ? (this.#playback.last ?? tried).route : this.#goal.trail;
    const named = this.#goal.named?.(this.notice?.words() ?? this.status);
    return { trail, ...(named && { named }) };
  }

  /** A player who is quicker than the reply need not wait for it. */
  prepare(): void {
    this.#playback.finish();
  }

  onmiscount(): void {
    this.#goal.onmiscount?.();
  }

  /** A click after a wrong try takes it back. */
  async handleClick(square: number | null): Promise<void> {
    if (!this.tried) await this.board.entry.click(square);
    else if (!this.solved) this.takeBack();
  }

  async handleText(text: string): Promise<void> {
    if (this.solved) return;
    this.#tried = null;
    await this.board.entry.type(text);
  }

  play(route: number[], fen: string): void {
    const notice = { words: () => t('best-move-judging') };
    const tried = { turn: this.#goal.turn, route, fen, notice, shown: 1 };
    this.#playback.clear();
    this.#tried = tried;
    sound('move');
    if (this.#goal.accepts(fen)) this.#succeed(tried);
    else this.board.enqueue(() => this.#judge(tried));
  }

  /** Plays moves after the one that was tried. */
  playOut(plies: readonly Played[], onend?: () => void): void {
    if (this.tried) this.#playback.play(this.tried, plies, onend);
  }

  /** Plays the next move of what follows a wrong try or, after the last, goes back to the try. */
  playOn(): void {
    const { tried, position, board } = this;
    if (!tried?.line) return;
    const next = tried.line.plies[tried.shown];
    board.animation.finish();
    this.#tried = { ...tried, shown: next ? tried.shown + 1 : 1 };
    const pieces = piecesOf(position.fen);
    if (next && jumpedBy(pieces, next.route).length > 1) board.animation.play(pieces, next.route);
    else sound('move');
  }

  /** Also for when the exercise leaves the screen, so that nothing plays on. */
  takeBack(): void {
    this.#playback.clear();
    this.#tried = null;
    this.board.reset();
  }

  /** Draws a route in the position before any try. */
  reveal(route: readonly number[], words: () => string): void {
    this.takeBack();
    this.board.notify({ words, shows: { route, tone: 'hint' } });
  }

  #succeed(tried: Try): void {
    if (this.#tried !== tried) return;
    this.#tried = { ...tried, notice: null };
    this.#goal.onright?.(tried);
  }

  async #judge(tried: Try): Promise<void> {
    const { rules, fen } = tried.turn;
    const move = written(piecesOf(fen), tried.route);
    const { asGood, excusesAsGood, playsOut } = this.#goal;
    const miss = (): void => this.#goal.onwrong?.({ fen, route: tried.route, listed: [] });
    try {
      if (await this.#goal.alsoAccepts?.(move)) return this.#succeed(tried);
      const isSurelyWrong = asGood && !excusesAsGood;
      if (isSurelyWrong) miss();
      const known = this.#goal.refutationOf?.(tried.fen);
      if (known) return this.#refute(tried, known);
      const { as_good, sequel, played } = await ask('review', { rules, fen, moves: [move] });
      if (!asGood && as_good) return this.#succeed(tried);
      if (!isSurelyWrong && !as_good) miss();
      const words = asGood && as_good ? asGood : (): string => sequel;
      // After a move that is as good, the engine's line may go on with the solution.
      const plies = as_good ? played.plies.slice(0, playsOut ? 1 : 2) : played.plies;
      if (playsOut) this.#refute(tried, { words, plies: plies.slice(1, REFUTATION_PLIES) });
      else this.#refuse(tried, { words, wrong: true }, { ...played, plies });
    } catch (error) {
      this.#refuse(tried, failure(error));
    }
  }

  #refute(tried: Try, { words, plies }: Refutation): void {
    if (this.#tried !== tried) return;
    this.#refuse(tried, { words, wrong: true });
    this.playOut(plies);
  }

  /** A try that has been taken back meanwhile stays taken back. */
  #refuse(tried: Try, notice: Notice, line?: LineView): void {
    if (this.#tried !== tried) return;
    this.#tried = { ...tried, notice, line };
    sound('refuse');
  }
}
