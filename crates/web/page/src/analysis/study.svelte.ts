import { ask, insist, messageOf } from '../api/client.svelte';
import type {
  GameRequest,
  GameView,
  PdnFault,
  PdnGame,
  PdnReading,
  PlyView,
  Rules,
} from '../api/types';
import { Motion } from '../board/motion.svelte';
import { jumpedBy, piecesOf, written } from '../board/pieces';
import type { Scene } from '../board/scene';
import { sound } from '../board/sound';
import { MoveEntry } from '../coach/entry.svelte';
import { Explorer } from '../coach/explorer.svelte';
import { inOrder } from '../coach/in-order';
import { settings } from '../settings.svelte';
import { t } from '../words';
import { type KeptGame, saveKept, type Tags } from './kept';
import { asText, noted, unplayed } from './mending';
import { Node } from './tree.svelte';

/** A game on the analysis board: its tree, the position in view, and the entry of a move there. */
export class Study {
  readonly id: string;
  readonly rules: Rules;
  readonly root: Node;
  readonly motion = new Motion();
  tags: Tags;
  current: Node;
  fault: PdnFault | null;
  reviews: KeptGame['reviews'];
  entry: MoveEntry;
  /** The position's legal moves, once the server has listed them. */
  view = $state.raw<GameView | null>(null);
  explorer = $state.raw<Explorer | null>(null);

  readonly #enqueue = inOrder();
  readonly #signal: AbortSignal;
  #listing: Promise<void> = Promise.resolve();
  #leaving = new AbortController();

  constructor({ id, game, place, fault, reviews }: KeptGame, signal: AbortSignal) {
    [this.id, this.rules, this.#signal] = [id, game.rules, signal];
    this.root = new Node(null, { move: '', fen: game.fen, comment: game.comment });
    this.root.graft(game.line);
    this.tags = $state.raw(game.tags);
    this.fault = $state.raw(fault);
    this.reviews = $state.raw(reviews);
    const shown = place.reduce((node, index) => node.children[index] ?? node, this.root);
    this.current = $state.raw(shown);
    this.entry = $state.raw(this.#entryAt(shown, []));
    this.#arriveAt(shown);
  }

  get end(): Node {
    return this.root.onward.at(-1) ?? this.root;
  }

  get game(): PdnGame {
    const { tags, rules, root } = this;
    const line = root.children[0]?.toSteps() ?? [];
    return { tags, rules, fen: root.fen, comment: root.comment, line };
  }

  /** The moves that lead to a node, since the last position that was set up. */
  requestFor(node: Node): GameRequest {
    const { path } = node;
    const [start = node, ...rest] = path.slice(path.findLastIndex(({ move }) => move === ''));
    return { rules: this.rules, fen: start.fen, moves: rest.map(({ move }) => move) };
  }

  save(): void {
    const { id, game, fault, reviews, current } = this;
    const place = current.path.slice(1).map((node) => node.alternatives.indexOf(node));
    saveKept({ id, game, place, fault, reviews });
  }

  go(node: Node | null | undefined): void {
    if (!node) return;
    const from = this.current;
    this.#arriveAt(node);
    this.save();
    if (node.parent !== from || node.move === '') return;
    const pieces = piecesOf(from.fen);
    if (jumpedBy(pieces, node.route).length > 1) this.motion.play(pieces, node.route);
    else sound('move');
  }

  #arriveAt(node: Node): void {
    this.motion.finish();
    this.#leaving.abort();
    this.#leaving = new AbortController();
    [this.current, this.view, this.explorer] = [node, null, null];
    this.entry = this.#entryAt(node, []);
    const signal = AbortSignal.any([this.#signal, this.#leaving.signal]);
    this.#listing = insist<GameView>('game', { rules: this.rules, fen: node.fen }, signal).then(
      (view) => {
        if (!view) return;
        const { notice } = this.entry;
        [this.view, this.entry] = [view, this.#entryAt(node, view.legal)];
        this.entry.notice = notice;
      },
      (error: unknown) => this.entry.say(messageOf(error), true),
    );
  }

  #entryAt(node: Node, legal: GameView['legal']): MoveEntry {
    return new MoveEntry(
      { rules: this.rules, fen: node.fen, legal },
      {
        guided: () => settings.highlights !== 'off',
        play: (route, fen) => {
          const corrects = this.fault !== null && node === this.end;
          this.#arriveAt(node.add({ move: written(piecesOf(node.fen), route), fen }));
          this.save();
          sound('move');
          if (corrects) this.tryTheRest();
        },
      },
    );
  }

  /** Adds a line of the engine's, and goes to its first move. The game itself gets no longer. */
  addVariation(from: Node, plies: readonly PlyView[]): void {
    const [{ end }, nodes] = [this, [from]];
    for (const { route, fen } of plies) {
      const last = nodes.at(-1) ?? from;
      const parent = last === end ? last.twin() : last;
      nodes.push(parent.add({ move: written(piecesOf(last.fen), route), fen }));
    }
    this.go(nodes[1]);
  }

  remove(node: Node): void {
    node.remove();
    this.go(node.parent);
  }

  /**
   * Tries the unplayed moves again, from the end of the line in view. The faulty one may have been
   * replaced, a move before it left out, or the next one just played, so the longest reading wins.
   */
  tryTheRest(): void {
    const from = this.current.onward.at(-1);
    if (!this.fault || !from) return;
    // After an earlier slip, the main line's later moves are tried again too.
    const [replaced, ...later] = from.branch ? this.game.line.slice(from.path.length - 2) : [];
    // The replaced move's variations stand beside its correction already.
    const played = replaced ? [{ ...replaced, variations: [] }, ...later] : [];
    const moves = [...played.map(noted), ...unplayed(this.fault)];
    this.#act(async () => {
      const readings = await Promise.all(
        [1, 0, 2].map(async (skipped) => ({
          ...(await this.#read(from, asText(moves.slice(skipped)))),
          orphans: moves.slice(0, skipped).map(({ notes }) => notes),
        })),
      );
      const best = readings.reduce((a, b) => (b.game.line.length > a.game.line.length ? b : a));
      await this.#annotate(from, best.orphans.join(''));
      for (const node of from.path) node.promote();
      const end = from.graft(best.game.line);
      this.fault = best.fault;
      this.go(this.fault ? end : this.current);
      if (!this.fault) this.entry.say(t('fault-mended', { count: best.game.line.length }));
    });
  }

  /** Gives a move the notes of those that it stands for. */
  async #annotate(node: Node, notes: string): Promise<void> {
    if (notes === '') return;
    const { game } = await this.#read(node.parent ?? node, node.move + notes);
    node.adopt(game.line[0] ?? { comment: game.comment });
  }

  #read({ fen }: Node, moves: string): Promise<PdnReading> {
    return ask('pdn/read', { text: `[FEN "${fen}"][Rules "${this.rules}"] ${moves}\n*` });
  }

  dropTheRest(): void {
    this.fault = null;
    this.save();
  }

  toggleExplorer(): void {
    this.motion.finish();
    this.explorer = this.explorer ? null : new Explorer(this.entry.turn);
  }

  click(square: number | null): void {
    this.#act(() => (this.explorer ?? this.entry).click(square));
  }

  /** Takes one move, or several from a score sheet. */
  type(text: string): void {
    const isSeveral = /[-x:]\s*\d+[\s,]+\d|^\d+\./i.test(text);
    this.#act(async () => {
      this.explorer = null;
      await (isSeveral ? this.#playOn(text) : this.entry.type(text));
    });
  }

  async #playOn(moves: string): Promise<void> {
    const { game, fault } = await this.#read(this.current, moves);
    const end = game.line.reduce((node, step) => node.add(step), this.current);
    const isKept = end === this.end && !this.fault;
    if (isKept) this.fault = fault;
    this.go(end);
    if (fault && !isKept) this.entry.say(`${fault.text}: ${fault.message}`, true);
  }

  #act(action: () => Promise<void>): void {
    this.#enqueue(async () => {
      this.motion.finish();
      await this.#listing;
      await action().catch((error: unknown) => this.entry.say(messageOf(error), true));
    });
  }

  get scene(): Scene {
    const scene = this.motion.scene ?? this.explorer?.scene;
    if (scene) return scene;
    const own = this.entry.scene;
    return { trail: own.arrows?.length ? [] : this.current.route, ...own };
  }
}
