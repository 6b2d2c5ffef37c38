import { messageOf } from '../api/client.svelte';

/** A form's request: one at a time, and why the last one failed. */
export class Attempt {
  busy = $state(false);
  problem = $state<string | null>(null);

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = null;
    try {
      await work();
    } catch (error) {
      this.problem = messageOf(error);
    } finally {
      this.busy = false;
    }
  }

  /** For a form's `onsubmit`. */
  submits(work: () => Promise<unknown>): (event: SubmitEvent) => void {
    return (event) => {
      event.preventDefault();
      void this.run(work);
    };
  }
}
