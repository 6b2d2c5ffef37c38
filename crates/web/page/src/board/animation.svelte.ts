import { midTurn, type Pieces } from './pieces';
import type { Scene } from './scene';
import { sound } from './sound';

export const HOP_MS = 380;

/** Plays a route hop by hop. While `scene` is set, the board shows it instead of the game. */
export class RouteAnimation {
  scene = $state.raw<Scene | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** With `demonstration`, starts from rest and lingers at the end. */
  play(pieces: Pieces, route: readonly number[], { demonstration = false } = {}): void {
    const show = (length: number): void => {
      const trail = route.slice(0, length);
      this.scene = { ...midTurn(pieces, trail), trail };
      if (length > 1) sound('jump');
      const last = length === route.length;
      const next = (): void => {
        if (last) this.finish();
        else show(length + 1);
      };
      this.#timer = setTimeout(next, last && demonstration ? 3 * HOP_MS : HOP_MS);
    };
    this.finish();
    show(demonstration ? 1 : 2);
  }

  finish(): void {
    clearTimeout(this.#timer);
    this.scene = null;
  }
}
