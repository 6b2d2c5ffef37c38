import { askWithRetry, messageOf } from '../../api/client.svelte';
import type { Analysis, GameRequest, PlyView } from '../../api/types';

/** The first depths take no time, so they are not asked for one by one. */
const FIRST_DEPTHS = [8, 12, 16];

/** The engine's view of one position, a depth at a time, for as long as it is let. */
export class Analyser {
  analysis = $state.raw<Analysis | null>(null);
  /** Null until it is known. */
  threat = $state.raw<PlyView[] | null>(null);
  failure = $state<string | null>(null);
  /** By the person, or by a server's time limit. */
  stopped = $state(false);

  constructor(readonly game: GameRequest) {}

  /** No deeper search would change anything. */
  get isSettled(): boolean {
    const { analysis } = this;
    if (!analysis) return false;
    return analysis.tables !== null || analysis.lines.every(({ ends_in }) => ends_in !== null);
  }

  /** Goes on from the depth that was reached. */
  async deepen(signal: AbortSignal): Promise<void> {
    this.failure = null;
    try {
      for (;;) {
        const reached = this.analysis?.depth ?? 0;
        const depth = FIRST_DEPTHS.find((first) => first > reached) ?? reached + 1;
        const request = { ...this.game, depth, threat: this.threat === null };
        const found = await askWithRetry('analysis', request, signal);
        if (!found) return;
        this.threat ??= found.threat ?? [];
        if (found.depth >= reached) this.analysis = found;
        if (found.depth < depth || found.tables) break;
      }
    } catch (error) {
      this.failure = messageOf(error);
    }
    this.stopped = true;
  }
}
