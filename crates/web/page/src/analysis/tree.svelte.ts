// A game with its variations, as a tree of positions.

import type { PdnStep } from '../api/types';
import { turnOf } from '../board/pieces';

type NewStep = Pick<PdnStep, 'move' | 'text' | 'number' | 'fen'> & Partial<PdnStep>;

/** A position, and the move that led to it. The first child carries on the same line. */
export class Node {
  children = $state.raw<Node[]>([]);
  strength = $state('');
  nags = $state.raw<number[]>([]);
  /** The comment in front of the move. */
  before = $state('');
  comment = $state('');
  /** With every landing. Empty at the start, and for a position set up among the moves. */
  readonly move: string;
  /** As a score sheet has it. */
  readonly text: string;
  /** Of its move or, without one, of the next. */
  readonly number: number;
  readonly fen: string;

  constructor(
    readonly parent: Node | null,
    step: NewStep,
  ) {
    this.move = step.move;
    this.text = step.text;
    this.number = step.number;
    this.fen = step.fen;
    this.nags = step.nags ?? [];
    this.before = step.before ?? '';
    this.strength = step.strength ?? '';
    this.comment = step.comment ?? '';
  }

  get route(): number[] {
    return this.move === '' ? [] : this.move.split(/\D/).map(Number);
  }

  get isWhites(): boolean {
    return turnOf(this.fen) === 'black';
  }

  /** `12.` before White's move and `12…` before Black's. */
  get label(): string {
    return `${this.number}${this.isWhites ? '.' : '…'}`;
  }

  /** This node and those before it, from the start. */
  get path(): Node[] {
    const path: Node[] = [this];
    for (let node = this.parent; node; node = node.parent) path.push(node);
    return path.reverse();
  }

  /** This node and the line that carries on from it. */
  get onward(): Node[] {
    const line: Node[] = [this];
    for (let [node] = this.children; node; [node] = node.children) line.push(node);
    return line;
  }

  /** The moves that were possible instead of this one, and this one. */
  get alternatives(): Node[] {
    return this.parent?.children ?? [this];
  }

  /** The first move of the variation that this node is in. Null on the main line. */
  get branch(): Node | null {
    return this.path.findLast((node) => node.alternatives[0] !== node) ?? null;
  }

  /** The way here from the start, as a child's index at each step. */
  get place(): number[] {
    return this.path.slice(1).map((node) => node.alternatives.indexOf(node));
  }

  /** As far as that way still leads. */
  at(place: readonly number[]): Node {
    return place.reduce<Node>((node, index) => node.children[index] ?? node, this);
  }

  /** The child with this step's position: a new one, unless it is there already. */
  add(step: NewStep): Node {
    const known = this.children.find(({ fen }) => fen === step.fen);
    return known ?? this.#append(step);
  }

  /** The same move again as its own alternative, which is how a variation follows a last move. */
  twin(): Node {
    const { parent, move, text, number, fen } = this;
    const known = this.#others.find((other) => other.fen === fen);
    return known ?? (parent ? parent.#append({ move, text, number, fen }) : this);
  }

  #append(step: NewStep): Node {
    const child = new Node(this, step);
    this.children = [...this.children, child];
    return child;
  }

  /** Hangs a line and its variations here, and returns its end. */
  graft(line: readonly PdnStep[]): Node {
    return line.reduce<Node>((parent, step) => {
      const child = parent.#append(step);
      for (const variation of step.variations) parent.graft(variation);
      return child;
    }, this);
  }

  /** Puts this move before its alternatives. */
  promote(): void {
    if (this.parent) this.parent.children = [this, ...this.#others];
  }

  remove(): void {
    if (this.parent) this.parent.children = this.#others;
  }

  get #others(): Node[] {
    return this.alternatives.filter((node) => node !== this);
  }

  /** The line that begins with this move. Only a first child carries its alternatives. */
  toSteps(): PdnStep[] {
    return this.onward.map((node) => {
      const { move, text, number, fen, strength, nags, before, comment } = node;
      const others = node.alternatives[0] === node ? node.#others : [];
      const variations = others.map((other) => other.toSteps());
      return { move, text, number, fen, strength, nags, before, comment, variations };
    });
  }
}

/** A comment without the clock times and other commands that programs leave in it. */
export function prose(comment: string): string {
  return comment.replace(COMMAND, '').trim();
}

/** A comment with new prose, and the commands that it had. */
export function reworded(comment: string, text: string): string {
  return [(comment.match(COMMAND) ?? []).join(''), text.trim()].join(' ').trim();
}

const COMMAND = /\[%[^\]]*\]/g;
