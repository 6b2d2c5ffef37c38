import type { PlyView, Rules, Subject } from '../../api/types';
import { jumpedBy, piecesOf } from '../../board/pieces';
import type { Scene } from '../../board/scene';
import { sound } from '../../board/sound';
import { BoardController, type BoardModel } from '../../coach/controller.svelte';
import { t } from '../../words';

export interface PreviewedLine {
  rules: Rules;
  /** The position before it. */
  fen: string;
  plies: readonly PlyView[];
  /** It begins with the side that is not to move, so it can be no variation. */
  isThreat: boolean;
}

/** A line of the engine's on the board, which leaves the game as it is. */
export class Preview implements BoardModel {
  readonly board: BoardController = new BoardController(this);
  /** How many of its plies are played, at least one. */
  played = $state(0);

  constructor(
    readonly line: PreviewedLine,
    played: number,
    readonly close: () => void,
  ) {
    this.go(played);
  }

  readonly position = $derived.by((): Subject => ({
    rules: this.line.rules,
    fen: this.#fenAfter(this.played),
  }));

  #fenAfter(plies: number): string {
    return this.line.plies[plies - 1]?.fen ?? this.line.fen;
  }

  /** Before the first ply is the game again. */
  go(played: number): void {
    const ply = this.line.plies[played - 1];
    if (played < 1) this.close();
    if (!ply) return;
    const isNext = played === this.played + 1;
    this.board.animation.finish();
    this.played = played;
    const pieces = piecesOf(this.#fenAfter(played - 1));
    if (isNext && jumpedBy(pieces, ply.route).length > 1)
      this.board.animation.play(pieces, ply.route);
    else sound('move');
  }

  get marks(): Partial<Scene> {
    return { trail: this.line.plies[this.played - 1]?.route };
  }

  get status(): string {
    const { plies } = this.line;
    const move = plies[this.played - 1]?.text ?? '';
    return t('preview-status', { move, played: this.played, total: plies.length });
  }

  handleClick(): void {
    this.close();
  }
}
