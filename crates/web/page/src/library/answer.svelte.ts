import { messageOf } from '../api/client.svelte';
import { changes } from './client.svelte';

/**
 * The answer to a question, asked again when what it reads changes, or the library does. The last
 * answer stays meanwhile. Of several changes in a row only the latest is asked about.
 */
export class LiveAnswer<T> {
  value = $state.raw<T | null>(null);
  problem = $state<string | null>(null);
  /** The value is of an earlier question. */
  pending = $state(true);
  #next: (() => Promise<T>) | null = null;
  #isAsking = false;

  /** `question` reads what the answer depends on, and gives the way to ask. */
  constructor(question: () => () => Promise<T>) {
    let seen = -1;
    $effect(() => {
      this.#next = question();
      if (seen === changes.count) this.pending = true;
      seen = changes.count;
      if (!this.#isAsking) queueMicrotask(() => void this.#ask());
      this.#isAsking = true;
    });
  }

  #take(): (() => Promise<T>) | null {
    const next = this.#next;
    this.#next = null;
    return next;
  }

  async #ask(): Promise<void> {
    for (let asking = this.#take(); asking; asking = this.#take()) {
      try {
        this.value = await asking();
        this.problem = null;
      } catch (error) {
        this.value = null;
        this.problem = messageOf(error);
      }
    }
    this.#isAsking = false;
    this.pending = false;
  }
}
