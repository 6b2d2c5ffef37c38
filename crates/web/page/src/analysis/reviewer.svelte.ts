import { askWithRetry, messageOf } from '../api/client.svelte';
import type { LineView, MoveReview } from '../api/types';
import { type KeptReview, reviewKey } from '../storage/records';
import { saveReview } from './kept';
import type { Study } from './study.svelte';
import type { Node } from './tree.svelte';

/** Two requests at a time keep two cores busy, and leave room for other people. */
const AT_ONCE = 2;

const keyOf = (node: Node): string => reviewKey(node.parent?.fen ?? '', node.fen);

/** Only a fault's lines are ever shown, and the browser's store is small. */
function slim(review: MoveReview): MoveReview {
  const bare = (line: LineView): LineView => ({ ...line, plies: [] });
  const { played, best, fault } = review;
  return fault ? review : { ...review, sequel: '', played: bare(played), best: bare(best) };
}

/** A place on one of the two lines of a fault. */
export interface LinePlace {
  review: KeptReview;
  line: LineView;
  /** How many of the line's moves lead to it. */
  ply: number;
}

/** Has each move of a study's main line judged. */
export class Reviewer {
  running = $state(false);
  failure = $state<string | null>(null);

  constructor(
    readonly study: Study,
    readonly signal: AbortSignal,
  ) {}

  get moves(): Node[] {
    return this.study.root.onward.filter(({ move }) => move !== '');
  }

  get unjudged(): Node[] {
    return this.moves.filter((node) => !this.of(node));
  }

  of(node: Node): KeptReview | undefined {
    return this.study.reviews[keyOf(node)];
  }

  /** For a fault, and for a later move that follows one of its lines. The nearest fault counts. */
  placeOf(node: Node): LinePlace | undefined {
    const { path } = node;
    for (let start = path.length - 1; start > 0; start--) {
      const fault = path[start - 1]?.children[0];
      const review = fault && this.of(fault);
      if (!review?.fault) continue;
      const followed = path.slice(start);
      const line = [review.played, review.best].find(({ plies }) =>
        followed.every(({ fen }, ply) => fen === plies[ply]?.fen),
      );
      if (line) return { review, line, ply: followed.length };
    }
    return undefined;
  }

  async run(): Promise<void> {
    if (this.running) return;
    const [{ study }, waiting] = [this, this.unjudged];
    const work = async (): Promise<void> => {
      for (let node = waiting.shift(); node; node = waiting.shift()) {
        const review = await askWithRetry('review', study.requestFor(node), this.signal);
        if (!review) return;
        study.reviews = { ...study.reviews, [keyOf(node)]: slim(review) };
        saveReview(study.id, keyOf(node), slim(review));
        if (review.fault) study.document.keep();
      }
    };
    [this.running, this.failure] = [true, null];
    await Promise.all(Array.from({ length: AT_ONCE }, work)).catch(
      (error: unknown) => (this.failure = messageOf(error)),
    );
    this.running = false;
  }
}
