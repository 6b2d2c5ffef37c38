import { Motion } from '../board/motion.svelte';
import { piecesOf, written } from '../board/pieces';
import type { Scene } from '../board/scene';
import { sound } from '../board/sound';
import { MoveEntry, type Turn } from '../coach/entry.svelte';
import { inOrder } from '../coach/in-order';
import { t } from '../words';

/** One move to find in a fixed position, with the coach's answer to every wrong try. */
export class Exercise {
  readonly motion = new Motion();
  readonly entry: MoveEntry;
  played = $state.raw<{ route: number[]; fen: string } | null>(null);
  /** An illegal capture was tried, or a capture overlooked. From then on the legal moves are marked. */
  miscounted = $state(false);
  readonly #enqueue = inOrder();

  constructor(turn: Turn, { guided }: { guided: boolean }) {
    this.entry = new MoveEntry(turn, {
      guided: () => guided || this.miscounted,
      play: (route, fen) => {
        this.played = { route, fen };
        sound('move');
      },
      miscounted: () => (this.miscounted = true),
    });
  }

  /** A click after the move sets the position up again. */
  click(square: number | null): void {
    this.#enqueue(async () => {
      this.motion.finish();
      if (this.played) this.reset();
      else await this.entry.click(square);
    });
  }

  type(text: string): void {
    this.#enqueue(async () => {
      this.motion.finish();
      if (!this.played) await this.entry.type(text);
    });
  }

  draggable(square: number): boolean {
    return !this.played && this.entry.owns(square);
  }

  /** Shows a legal route, which counts as a miss. */
  giveUp(): void {
    const route = this.entry.turn.legal[0]?.routes[0] ?? [];
    this.miscounted = true;
    this.entry.clear();
    this.entry.shown = { route, tone: 'required' };
    const { entry } = this;
    entry.say(t('answer-is', { move: written(entry.pieces, route), count: entry.compulsory }));
  }

  reset(): void {
    this.played = null;
    this.entry.clear();
  }

  get scene(): Scene {
    const { played } = this;
    return played
      ? { pieces: piecesOf(played.fen), trail: played.route }
      : (this.motion.scene ?? this.entry.scene);
  }
}
