import { ask, messageOf } from '../api/client.svelte';
import type { GameRequest, MoveReview } from '../api/types';
import { Motion } from '../board/motion.svelte';
import { jumpedBy, piecesOf, written } from '../board/pieces';
import type { Scene } from '../board/scene';
import { sound } from '../board/sound';
import { settings } from '../settings.svelte';
import { t } from '../words';
import { MoveEntry, type Turn } from './entry.svelte';
import { inOrder } from './in-order';

export interface Goal {
  /** The position after the move that is looked for. */
  fen: string;
  /** Whether any move that the engine finds as good will do too. */
  orAsGood: boolean;
  onright(route: number[], fen: string): void;
  onwrong?(): void;
}

/** The search for a good move. A wrong try is played, and the engine says what follows it. */
export class Trial {
  readonly motion = new Motion();
  readonly entry: MoveEntry;
  tried = $state.raw<{ route: number[]; fen: string; reply?: number[] | undefined } | null>(null);
  solved = $state(false);
  readonly #enqueue = inOrder();

  constructor(
    turn: Turn,
    readonly goal: Goal,
  ) {
    this.entry = new MoveEntry(turn, {
      guided: () => settings.highlights !== 'off',
      play: (route, fen) => {
        this.tried = { route, fen };
        sound('move');
        if (fen === goal.fen) this.#succeed(route, fen);
        else this.#enqueue(() => this.#judge(route, fen));
      },
    });
  }

  #succeed(route: number[], fen: string): void {
    this.solved = true;
    this.goal.onright(route, fen);
  }

  async #judge(route: number[], fen: string): Promise<void> {
    const { entry, goal } = this;
    const request: GameRequest = {
      rules: entry.turn.rules,
      fen: entry.turn.fen,
      moves: [written(entry.pieces, route)],
    };
    entry.say(t('trial-judging'));
    try {
      const { as_good, sequel, played } = await ask<MoveReview>('review', request);
      if (as_good && goal.orAsGood) {
        this.#succeed(route, fen);
        return;
      }
      this.tried = { route, fen, reply: played.plies[1]?.route };
      entry.say(as_good ? t('trial-not-the-one') : sequel, true);
      goal.onwrong?.();
    } catch (error) {
      entry.say(messageOf(error), true);
    }
  }

  /** A click after a wrong try takes it back. */
  click(square: number | null): void {
    this.#act(async () => {
      if (this.tried) this.takeBack();
      else await this.entry.click(square);
    });
  }

  type(text: string): void {
    this.#act(() => {
      this.tried = null;
      return this.entry.type(text);
    });
  }

  #act(action: () => Promise<void>): void {
    this.#enqueue(async () => {
      this.motion.finish();
      if (!this.solved) await action();
    });
  }

  takeBack(): void {
    this.tried = null;
    this.entry.clear();
  }

  draggable(square: number): boolean {
    return !this.tried && this.entry.owns(square);
  }

  get scene(): Scene {
    if (!this.tried) return this.motion.scene ?? this.entry.scene;
    const { route: trail, fen, reply } = this.tried;
    const pieces = piecesOf(fen);
    if (!reply) return { pieces, trail };
    return {
      pieces,
      trail,
      arrows: [{ route: reply, jumped: jumpedBy(pieces, reply), tone: 'yours' }],
    };
  }
}
