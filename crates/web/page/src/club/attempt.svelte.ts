import { type Reason, Refused } from '../api/call';

/** A form's request: one at a time, and why the last one failed. */
export class Attempt {
  busy = $state(false);
  refusal = $state.raw<Refused | null>(null);

  get problem(): string | null {
    return this.refusal?.message ?? null;
  }

  get reason(): Reason | undefined {
    return this.refusal?.reason;
  }

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.refusal = null;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.refusal = error;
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
