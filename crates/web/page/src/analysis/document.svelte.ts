import { ask } from '../api/client.svelte';
import type { Edit, EditedGame, PdnGame, Rules, Sheet } from '../api/types';
import { History } from './history.svelte';
import { type KeptGame, saveKept, tagOf, type Tags } from './kept';
import { Node } from './tree.svelte';

interface Snapshot extends EditedGame {
  entering: boolean;
  place: number[];
}

/** What an analysis holds: its tree, its written moves and the node in view. Changes can be undone. */
export class GameDocument {
  readonly rules: Rules;
  root: Node;
  current: Node;
  tags: Tags;
  entering: boolean;
  #repair: Omit<EditedGame, 'game'>;
  readonly #history = new History<Snapshot>();
  /** The game as this tab last read or wrote it. */
  #stored: KeptGame;

  constructor(kept: KeptGame, { game, ...repair }: EditedGame) {
    const root = treeOf(game);
    this.rules = game.rules;
    this.#stored = structuredClone(kept);
    this.root = $state.raw(root);
    this.current = $state.raw(root.at(kept.place));
    this.tags = $state.raw(game.tags);
    this.entering = $state(kept.entering);
    this.#repair = $state.raw(repair);
  }

  get sheet(): Sheet | null {
    return this.#repair.sheet;
  }

  get fault(): EditedGame['fault'] {
    return this.#repair.fault;
  }

  get passedOver(): EditedGame['passed_over'] {
    return this.#repair.passed_over;
  }

  get end(): Node {
    return this.root.onward.at(-1) ?? this.root;
  }

  get hasResult(): boolean {
    return tagOf(this.tags, 'Result') !== '';
  }

  /** The players made no further move, so any other is a variation. */
  get isFinished(): boolean {
    return this.hasResult && !this.entering && !this.fault && this.root.children.length > 0;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get game(): PdnGame {
    const { tags, rules, root } = this;
    const line = root.children[0]?.toSteps() ?? [];
    const numbering = root.number > 1 && { first_number: root.number };
    return { tags, rules, fen: root.fen, comment: root.comment, line, ...numbering };
  }

  show(node: Node): void {
    this.current = node;
    this.#save();
  }

  /** Gives a game that has only been looked at a record of its own, which the library follows. */
  keep(): void {
    if (this.#stored.touched === 0) this.#stored = saveKept({ touched: Date.now() }, this.#stored);
  }

  /** Makes a change to the tree or the tags. See `History.record` for `topic`. */
  change(make: () => unknown, topic?: unknown): void {
    this.#history.record(() => this.#snapshot(), topic);
    make();
    this.#save();
  }

  /** Changes the main line, and shows the node that `show` picks from the new tree. */
  async edit(edit: Edit, show: (root: Node) => Node): Promise<void> {
    const edited = await ask('pdn/edit', { game: { ...this.game, sheet: this.sheet }, edit });
    this.change(() => {
      this.#take(edited);
      this.current = show(this.root);
    });
  }

  /** Gives the game its result, after which it gets no longer. */
  finish(result: string): void {
    this.change(() => {
      this.tags = [...this.tags.filter(([name]) => name !== 'Result'), ['Result', result]];
      this.entering = false;
    });
  }

  undo(): void {
    this.#restore(this.#history.undo(this.#snapshot()));
  }

  redo(): void {
    this.#restore(this.#history.redo(this.#snapshot()));
  }

  #snapshot(): Snapshot {
    const { game, entering, current } = this;
    return { ...this.#repair, game, entering, place: current.place };
  }

  #restore(snapshot: Snapshot | undefined): void {
    if (!snapshot) return;
    this.#take(snapshot);
    this.entering = snapshot.entering;
    this.show(this.root.at(snapshot.place));
  }

  #take({ game, sheet, fault, passed_over }: EditedGame): void {
    this.root = treeOf(game);
    this.tags = game.tags;
    this.#repair = { sheet, fault, passed_over };
  }

  #save(): void {
    const { game, sheet, entering, current } = this;
    this.#stored = saveKept({ game, sheet, entering, place: current.place }, this.#stored);
  }
}

export function treeOf({ fen, comment, first_number = 1, line }: PdnGame): Node {
  const root = new Node(null, { move: '', text: '', number: first_number, fen, comment });
  root.graft(line);
  return root;
}
