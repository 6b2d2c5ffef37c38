// Results and absences show at once, and are sent in order until the server has answered.

import { messageOf, withRetry } from '../../api/client.svelte';
import type { TournamentView } from '../../api/types';

export interface Unsent {
  /** What it sets. A later one for the same thing replaces it. */
  key: string;
  /** Names it in a refusal. */
  about: string;
  send: () => Promise<TournamentView>;
  /** The tournament as it will be. */
  preview: (view: TournamentView) => TournamentView;
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

export class Outbox {
  unsent = $state.raw<Unsent[]>([]);
  refusals = $state.raw<string[]>([]);
  /** The latest that a change was answered with. */
  answer = $state.raw<TournamentView | null>(null);
  #isSending = false;

  add(change: Unsent): void {
    this.unsent = [...this.unsent.filter(({ key }) => key !== change.key), change];
    if (!this.#isSending) void this.#sendAll();
  }

  has(key: string): boolean {
    return this.unsent.some((change) => change.key === key);
  }

  hear(view: TournamentView | null): void {
    if (view && view.revision >= (this.answer?.revision ?? 0)) this.answer = view;
  }

  async #sendAll(): Promise<void> {
    const [sending, forEver] = [new AbortController(), new AbortController().signal];
    this.#isSending = true;
    addEventListener('beforeunload', askBeforeLeaving, { signal: sending.signal });
    for (let next = this.unsent[0]; next; next = this.unsent[0]) {
      try {
        this.hear(await withRetry(next.send, forEver));
      } catch (error) {
        this.refusals = [...this.refusals, `${next.about} ${messageOf(error)}`];
      }
      this.unsent = this.unsent.filter((change) => change !== next);
    }
    sending.abort();
    this.#isSending = false;
  }
}

const outboxes: Partial<Record<string, Outbox>> = {};

/** It outlives the screen, so that going elsewhere in the club loses nothing. */
export function outboxOf(tournament: string): Outbox {
  return (outboxes[tournament] ??= new Outbox());
}
