import { ask, pause } from '../../api/client.svelte';
import type { Colour, EndingView, LegalMove, PlayoutView, PlyView, Subject } from '../../api/types';
import { jumpedBy, opponent, piecesOf, turnOf, written } from '../../board/pieces';
import { REPLY_MS } from '../../board/playback.svelte';
import type { Arrow, Scene, Tone } from '../../board/scene';
import { sound } from '../../board/sound';
import { BoardController, type BoardModel } from '../../coach/controller.svelte';
import { failure, type Notice } from '../../coach/notice';
import { unique } from '../../coach/routes';
import { settings } from '../../settings.svelte';
import { t } from '../../words';
import { lineText } from './line';

/** For each move of what follows a slip. */
const SEQUEL_MS = 1000;

interface Listener {
  /** Once: at the first slip or hint, or when the goal is reached without one. */
  onanswer(right: boolean): void;
  onwrong(route: number[], fen: string): void;
}

/** One ending, played out against the tables. A slip is named and taken back. */
export class EndingAttempt implements BoardModel {
  readonly board: BoardController = new BoardController(this);
  missed = $state(false);
  /** What follows a slip is on the board. */
  watching = $state(false);
  #answer = $state.raw<PlayoutView | null>(null);
  /** A move that is on the board and not in the game: one being judged, or one of a sequel. */
  #shown = $state.raw<Pick<PlyView, 'route' | 'fen'> | null>(null);
  /** The move that would have won sooner than the last one. */
  #quicker = $state('');
  #judging = Promise.resolve();
  #answered = false;
  #closed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly ending: EndingView,
    readonly listener: Listener,
  ) {}

  get playout(): PlayoutView {
    return this.#answer ?? this.ending.start;
  }

  get moves(): string[] {
    return this.playout.game.plies.map(({ text }) => text);
  }

  get over(): boolean {
    return this.playout.finish !== null;
  }

  readonly position = $derived.by((): Subject => {
    const { game } = this.playout;
    return this.#shown ? { rules: game.rules, fen: this.#shown.fen } : game;
  });

  get #isToMove(): boolean {
    return !this.#shown && !this.over;
  }

  get legal(): readonly LegalMove[] {
    return this.#isToMove ? this.playout.game.legal : [];
  }

  get sides(): readonly Colour[] {
    return this.#isToMove ? [turnOf(this.ending.fen)] : [];
  }

  get guided(): boolean {
    return settings.highlights !== 'off';
  }

  get marks(): Partial<Scene> {
    const { game, slip, keeping } = this.playout;
    const [wrong, right] = [slip?.line[0], keeping[0]];
    if (this.#shown || !wrong || !right)
      return { trail: (this.#shown ?? game.plies.at(-1))?.route };
    const arrow = ({ route }: PlyView, tone: Tone): Arrow => {
      return { route, tone, jumped: jumpedBy(piecesOf(game.fen), route) };
    };
    const arrows = [arrow(wrong, 'yours'), arrow(right, 'required')];
    return { arrows, named: unique([...wrong.route, ...right.route]) };
  }

  readonly notice = $derived.by((): Notice | null => {
    const { slip, keeping } = this.playout;
    if (!slip) return null;
    const facts = {
      cause: slip.cause,
      goal: this.ending.goal,
      move: slip.line[0]?.text ?? '',
      kept: keeping[0]?.text ?? '',
      line: lineText(slip.line),
    };
    if (this.watching) return { words: () => t('ending-sequel', facts) };
    if (this.#shown) return null;
    return { words: () => t('ending-slip', facts), wrong: true };
  });

  get status(): string {
    const { goal, fen } = this.ending;
    const { game, finish, moves_left: moves } = this.playout;
    if (finish) return t('ending-finish', { finish, clean: String(!this.missed) });
    if (this.#shown) return t('best-move-judging');
    const reply = game.plies.at(-1);
    if (!reply) return t(`ending-question-${goal}`, { side: t(turnOf(fen)), moves });
    return [
      this.#quicker && t('ending-slower', { move: this.#quicker }),
      t('ending-reply', { side: t(opponent(turnOf(fen))), move: reply.text }),
      t(`ending-left-${goal}`, { moves }),
    ]
      .join(' ')
      .trim();
  }

  async handleClick(square: number | null): Promise<void> {
    if (this.watching) this.stopWatching();
    else if (this.#isToMove) await this.board.entry.click(square);
  }

  async handleText(text: string): Promise<void> {
    this.stopWatching();
    if (this.#isToMove) await this.board.entry.type(text);
  }

  play(route: number[], fen: string): void {
    const move = written(piecesOf(this.position.fen), route);
    this.#shown = { route, fen };
    sound('move');
    this.#judging = this.#judge(move, fen).catch(reportError);
  }

  /** Input that is quicker than the reply waits for it. */
  prepare(): Promise<void> {
    return this.#judging;
  }

  #ask(moves: string[]): Promise<PlayoutView> {
    const { rules, start } = this.playout.game;
    return ask('endings/play', { rules, fen: start, moves });
  }

  async #judge(move: string, fenAfter: string): Promise<void> {
    const before = this.playout;
    try {
      const [after] = await Promise.all([this.#ask([...this.moves, move]), pause(REPLY_MS)]);
      if (this.#closed) return;
      this.#shown = null;
      this.#answer = after;
      if (after.slip) {
        sound('refuse');
        this.listener.onwrong(after.slip.line[0]?.route ?? [], before.game.fen);
        this.#miss();
        return;
      }
      const isSlower = this.ending.goal === 'win' && after.moves_left >= before.moves_left;
      this.#quicker = (isSlower && before.keeping[0]?.text) || '';
      const reply = after.game.plies[before.game.plies.length + 1];
      if (reply) this.board.animation.play(piecesOf(fenAfter), reply.route);
      if (after.finish) {
        sound('end');
        this.#report(!this.missed);
      }
    } catch (error) {
      this.#shown = null;
      this.board.notify(failure(error));
    }
  }

  #miss(): void {
    this.missed = true;
    this.#report(false);
  }

  #report(right: boolean): void {
    if (this.#answered) return;
    this.#answered = true;
    this.listener.onanswer(right);
  }

  /** Shows the best move, which counts as a miss. */
  giveUp(): void {
    this.board.enqueue(() => {
      this.stopWatching();
      const [best] = this.playout.keeping;
      if (!best) return;
      this.#miss();
      this.board.reset();
      const words = (): string => t('puzzle-answer', { move: best.text });
      this.board.notify({ words, shows: { route: best.route, tone: 'hint' } });
    });
  }

  /** Plays the slip and what follows it. */
  watch(): void {
    const { game, slip } = this.playout;
    if (!slip || this.#shown) return;
    const show = (ply: number): void => {
      const played = slip.line[ply];
      if (!played) return;
      this.#shown = played;
      this.board.animation.play(piecesOf(slip.line[ply - 1]?.fen ?? game.fen), played.route);
      this.#timer = setTimeout(() => show(ply + 1), SEQUEL_MS);
    };
    this.watching = true;
    show(0);
  }

  stopWatching(): void {
    if (!this.watching) return;
    clearTimeout(this.#timer);
    this.watching = false;
    this.#shown = null;
    this.board.reset();
  }

  restart(): void {
    this.board.enqueue(() => {
      this.stopWatching();
      this.#answer = null;
      this.board.reset();
    });
  }

  /** Goes on from before a reload. */
  resume(moves: string[], missed: boolean): void {
    this.missed = missed;
    this.#answered = missed;
    if (moves.length === 0) return;
    this.board.enqueue(async () => {
      this.#answer = await this.#ask(moves);
    });
  }

  /** A verdict that is still on its way then reaches no one. */
  close(): void {
    this.#closed = true;
    this.stopWatching();
  }
}
