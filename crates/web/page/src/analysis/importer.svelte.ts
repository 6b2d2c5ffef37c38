import { ask, messageOf } from '../api/client.svelte';
import { route } from '../router.svelte';
import { currentRules } from '../settings.svelte';
import { keep } from './kept';

/** Opens a game or a position on the analysis board. */
class Importer {
  /** For the field to paste in to begin with. */
  draft = '';
  busy = $state(false);
  problem = $state<string | null>(null);
  /** About the game just opened, for its board to take. */
  warnings: string[] = [];

  open(text: string, { replace = false } = {}): Promise<void> {
    return this.attempt(async () => {
      const request = { text, rules: currentRules(), club: true };
      const { game, sheet, warnings } = await ask('pdn/read', request);
      this.warnings = warnings;
      route.go(await keep({ game, sheet }), { replace });
    });
  }

  /** Shows that `work` is under way, and then why it failed. */
  async attempt(work: () => Promise<void>): Promise<void> {
    this.busy = true;
    this.problem = null;
    await work().catch((error: unknown) => (this.problem = messageOf(error)));
    this.busy = false;
  }
}

export const importer = new Importer();
