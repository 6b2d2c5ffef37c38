import { untrack } from 'svelte';
import { ask, askWithRetry } from '../api/client.svelte';
import { either } from '../api/lifetime';
import type {
  Colour,
  Edit,
  EditedGame,
  GameRequest,
  GameView,
  LegalMove,
  PdnReading,
  PdnStep,
  PlyView,
  Rules,
  Subject,
} from '../api/types';
import { jumpedBy, piecesOf, turnOf, written } from '../board/pieces';
import type { Scene } from '../board/scene';
import { sound } from '../board/sound';
import { BoardController, type BoardModel } from '../coach/controller.svelte';
import { failure } from '../coach/notice';
import { playedSentence, resultSentence } from '../coach/sentences';
import { settings } from '../settings.svelte';
import { t } from '../words';
import { separated } from '../coach/routes';
import { GameDocument } from './document.svelte';
import type { KeptGame } from './kept';
import { setStrength, strengthOf } from './notes/glyphs';
import { readShape, type Shape, shapesIn, toggled, withShapes } from './notes/shapes';
import { isSeveralMoves, splitResult } from './notes/typed';
import type { Node } from './tree.svelte';

/** What the engine or the review has to add to the position in view. */
export interface Commentary {
  verdict(): string;
  marks(): Partial<Scene>;
}

const endOf = (root: Node): Node => root.onward.at(-1) ?? root;

/** The analysis board: what a click, a typed move or a button does to its game. */
export class Study implements BoardModel {
  readonly id: string;
  readonly rules: Rules;
  readonly document: GameDocument;
  readonly board: BoardController = new BoardController(this);
  reviews: KeptGame['reviews'];
  position: Subject;
  /** The position's legal moves, once they are listed. */
  view = $state.raw<GameView | null>(null);

  readonly #commentary: Commentary;
  readonly #signal: AbortSignal;
  #listing: Promise<void> = Promise.resolve();
  #leaving = new AbortController();

  constructor(kept: KeptGame, opened: EditedGame, signal: AbortSignal, commentary: Commentary) {
    this.id = kept.id;
    this.rules = kept.game.rules;
    this.document = new GameDocument(kept, opened);
    this.#signal = signal;
    this.#commentary = commentary;
    this.reviews = $state.raw(kept.reviews);
    this.position = $state.raw({ rules: this.rules, fen: untrack(() => this.current.fen) });
    this.#arrive();
  }

  get root(): Node {
    return this.document.root;
  }

  get current(): Node {
    return this.document.current;
  }

  get isAtFault(): boolean {
    return this.document.fault !== null && this.current === this.document.end;
  }

  /** The variation that ends in view, if it could take the place of moves of the game. */
  get correction(): Node | null {
    const { branch, children } = this.current;
    return branch && !branch.parent?.branch && children.length === 0 ? branch : null;
  }

  /** The moves that lead to a node, since the last position that was set up. */
  requestFor(node: Node): GameRequest {
    const { path } = node;
    const [start = node, ...rest] = path.slice(path.findLastIndex(({ move }) => move === ''));
    return { rules: this.rules, fen: start.fen, moves: rest.map(({ move }) => move) };
  }

  /** Enough to list a node's moves with their number, and too short for a draw by rule. */
  #lastMoveOf({ parent, move, number, fen }: Node): GameRequest {
    const start = parent && move ? { fen: parent.fen, moves: [move] } : { fen };
    return { rules: this.rules, first_number: number, ...start };
  }

  go(node: Node | null | undefined): void {
    if (!node) return;
    const from = this.current;
    this.document.show(node);
    this.#arrive();
    if (node.parent !== from || node.move === '') return;
    const pieces = piecesOf(from.fen);
    if (jumpedBy(pieces, node.route).length > 1) this.board.animation.play(pieces, node.route);
    else sound('move');
  }

  /** Puts the document's node on the board. */
  #arrive(): void {
    this.board.animation.finish();
    this.#leaving.abort();
    this.#leaving = new AbortController();
    this.position = { rules: this.rules, fen: this.current.fen };
    this.view = null;
    const signal = either(this.#signal, this.#leaving.signal);
    this.#listing = askWithRetry('game', this.#lastMoveOf(this.current), signal).then(
      (view) => {
        if (view) this.view = view;
      },
      (error: unknown) => this.board.notify(failure(error)),
    );
  }

  play(route: number[], fen: string): void {
    const { current, view, document } = this;
    const move = written(piecesOf(current.fen), route);
    sound('move');
    if (this.isAtFault) return this.board.enqueue(() => this.#mend({ kind: 'type', text: move }));
    const text = view?.legal.find((legal) => legal.fen === fen)?.text ?? move;
    const step = { move, text, number: view?.move_number ?? current.number, fen };
    const known = current.children.find((child) => child.fen === fen);
    if (known) document.show(known);
    else document.change(() => (document.current = this.#fork(current).add(step)));
    this.#arrive();
  }

  /** Where a move after this node goes, so that a finished game gets no longer. */
  #fork(node: Node, isAside = this.document.isFinished): Node {
    return isAside && node === this.document.end ? node.twin() : node;
  }

  /** Adds a line of the engine's, and plays some of it. */
  addVariation(from: Node, plies: readonly PlyView[], played = 1): void {
    this.board.enqueue(async () => {
      const { game } = await this.#read(from, plies.map(({ text }) => text).join(' '));
      let added: Node[] = [];
      this.document.change(() => (added = this.#add(from, game.line, true)));
      this.go(added[played - 1]);
    });
  }

  #add(from: Node, line: readonly PdnStep[], isAside?: boolean): Node[] {
    const nodes: Node[] = [];
    // The first line of a position without moves becomes its game.
    const isFirst = this.root.children.length === 0;
    for (const step of line) {
      const parent = this.#fork(nodes.at(-1) ?? from, isFirst ? false : isAside);
      nodes.push(parent.add(step));
      for (const variation of step.variations) parent.graft(variation);
    }
    return nodes;
  }

  async #read(from: Node, moves: string): Promise<PdnReading> {
    const { move_number } = await ask('game', this.#lastMoveOf(from));
    const text = `[FEN "${from.fen}"][Rules "${this.rules}"] ${moves}\n*`;
    return ask('pdn/read', { text, first_number: move_number });
  }

  remove(node: Node): void {
    const { parent, branch, place } = node;
    if (!parent) return;
    this.board.enqueue(async () => {
      const depth = place.length - 1;
      const { document } = this;
      if (branch) {
        document.change(() => node.remove());
        document.show(parent);
      } else await document.edit({ kind: 'delete', depth }, (root) => root.at(place.slice(0, -1)));
      this.#arrive();
      this.board.announce({ words: () => t('deleted', { count: node.onward.length }) });
    });
  }

  promote(branch: Node): void {
    const [{ document }, place, shown] = [this, branch.place, this.current.place];
    this.board.enqueue(async () => {
      // The written moves belong to the line that is giving way.
      if (document.sheet && !branch.parent?.branch)
        await document.edit({ kind: 'settle' }, (root) => root.at(shown));
      document.change(() => document.root.at(place).promote());
      this.#arrive();
    });
  }

  /** Makes a variation the game, and reads the game's later moves again after it. */
  adopt(branch: Node): void {
    const depth = branch.place.length - 1;
    const variation = branch.alternatives.indexOf(branch) - 1;
    const length = depth + branch.onward.length;
    this.board.enqueue(() => this.#mend({ kind: 'adopt', depth, variation }, length));
  }

  skipFault(): void {
    this.board.enqueue(() => this.#mend({ kind: 'skip' }, this.current.place.length));
  }

  stopAtFault(): void {
    this.board.enqueue(async () => {
      await this.document.edit({ kind: 'stop' }, endOf);
      this.#arrive();
    });
  }

  /** Shows the next fault or, if none is left, the position at `depth`. */
  async #mend(edit: Edit, depth = this.current.place.length + 1): Promise<void> {
    const { document } = this;
    await document.edit(
      edit,
      (root) => (document.fault ? undefined : root.onward[depth]) ?? endOf(root),
    );
    this.#arrive();
    const count = this.current.onward.length - 1;
    if (!document.fault) this.board.notify({ words: () => t('fault-mended', { count }) });
  }

  undo(): void {
    this.#travel(() => this.document.undo());
  }

  redo(): void {
    this.#travel(() => this.document.redo());
  }

  #travel(step: () => void): void {
    this.board.enqueue(() => {
      step();
      this.#arrive();
    });
  }

  prepare(): Promise<void> {
    return this.#listing;
  }

  draw(shape: Shape): void {
    const { current } = this;
    const shapes = toggled(shapesIn(current.comment), shape);
    this.document.change(() => (current.comment = withShapes(current.comment, shapes)));
  }

  /** Takes a shape, or any number of moves and then perhaps a result. */
  async handleText(text: string): Promise<void> {
    const shape = /^[GRBY]/i.test(text) && readShape(text);
    if (shape) return this.draw(shape);
    const { document } = this;
    const { moves, result } = splitResult(text);
    if (isSeveralMoves(moves)) await this.#typeMoves(moves);
    else if (moves) await this.#typeMove(moves);
    if (!result || (moves && !document.fault && this.board.notice?.wrong)) return;
    if (this.current !== document.end || (!this.current.parent && !document.fault))
      return this.board.notify({ words: () => t('result-not-here'), wrong: true });
    document.finish(result);
    if (!document.fault) this.board.notify({ words: () => t('result-typed', { result }) });
  }

  /** A strength marks the move before it or, alone, the move in view. */
  async #typeMove(text: string): Promise<void> {
    const [, move = text, strength] = /^(.*?)\s*([!?]{1,2})$/.exec(text) ?? [];
    const from = this.current;
    if (move) await this.board.entry.type(separated(move, this.legal));
    const { current } = this;
    if (strength && current.move && (!move || current !== from))
      this.document.change(() => setStrength(current, strength));
  }

  async #typeMoves(text: string): Promise<void> {
    const { document, current } = this;
    if (this.isAtFault) return this.#mend({ kind: 'type', text }, Infinity);
    if (current === document.end && !document.isFinished) {
      await document.edit({ kind: 'type', text }, endOf);
      return this.#arrive();
    }
    const { game, fault } = await this.#read(current, text);
    document.change(() => {
      const last = this.#add(current, game.line).at(-1) ?? current;
      const moves = fault && [fault.text + fault.notes, ...fault.rest].join(' ');
      if (moves) last.comment = `${last.comment} ${t('fault-unplayed', { moves })}`.trim();
      document.current = last;
    });
    this.#arrive();
    if (fault) this.board.notify({ words: () => `${fault.text}: ${fault.message}`, wrong: true });
  }

  get legal(): readonly LegalMove[] {
    return this.view?.legal ?? [];
  }

  get sides(): readonly Colour[] {
    return [turnOf(this.current.fen)];
  }

  get guided(): boolean {
    return settings.highlights !== 'off';
  }

  get marks(): Partial<Scene> {
    const { route: trail } = this.current;
    const [square, text] = [trail.at(-1), strengthOf(this.current)];
    const tags = square && text ? [{ square, text, spoken: text, good: text.startsWith('!') }] : [];
    return { tags, ...this.#commentary.marks(), trail };
  }

  get status(): string {
    const { current, view } = this;
    const { fault } = this.document;
    if (fault && this.isAtFault) {
      const ids: Partial<Record<typeof fault.reason, string>> = {
        bad_pdn: 'fault-unreadable',
        not_your_piece: 'fault-move-missing',
      };
      const facts = { move: fault.text, reason: fault.message, side: t(turnOf(current.fen)) };
      return t(ids[fault.reason] ?? 'fault-found', facts);
    }
    const { parent, route, fen } = current;
    const played = parent && route.length > 0 ? playedSentence(parent.fen, route) : '';
    const next = view?.result
      ? resultSentence(view.result)
      : t('to-move', { side: t(turnOf(fen)) });
    return [played, this.#commentary.verdict(), next].filter(Boolean).join(' ');
  }
}
