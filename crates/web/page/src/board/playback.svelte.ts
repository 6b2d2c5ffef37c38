import type { PlyView } from '../api/types';
import { HOP_MS, type RouteAnimation } from './animation.svelte';
import { piecesOf } from './pieces';

/** Long enough to see one move before the reply. */
export const REPLY_MS = 450;

export type Played = Pick<PlyView, 'fen' | 'route'>;

/** Plays the moves of a line one after another. */
export class Playback {
  /** The last move that has been made, while a line is on the board. */
  last = $state.raw<Played | null>(null);
  readonly #animation: RouteAnimation;
  #waiting: Played[] = [];
  #onend: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(animation: RouteAnimation) {
    this.#animation = animation;
  }

  /** Shows `made` as it stands, and then plays `rest`. */
  play(made: Played, rest: readonly Played[], onend?: () => void, firstPause = REPLY_MS): void {
    this.clear();
    this.last = made;
    this.#waiting = [...rest];
    this.#onend = onend;
    if (rest.length === 0) this.finish();
    else this.#timer = setTimeout(() => this.#advance(), firstPause);
  }

  /** Goes to the line's end at once. */
  finish(): void {
    clearTimeout(this.#timer);
    const onend = this.#onend;
    this.last = this.#waiting.at(-1) ?? this.last;
    this.#waiting = [];
    this.#onend = undefined;
    onend?.();
  }

  clear(): void {
    this.#onend = undefined;
    this.finish();
    this.last = null;
  }

  #advance(): void {
    const next = this.#waiting.shift();
    if (!next || !this.last) return;
    this.#animation.play(piecesOf(this.last.fen), next.route);
    this.last = next;
    const pause = REPLY_MS + HOP_MS * (next.route.length - 1);
    if (this.#waiting.length === 0) this.finish();
    else this.#timer = setTimeout(() => this.#advance(), pause);
  }
}
