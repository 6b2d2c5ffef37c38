import { outline } from '../analysis/kept';
import { ask } from '../api/client.svelte';
import type { PdnGame } from '../api/types';
import { writePdn } from '../export/pdn';
import { hasLibrary } from '../storage/library';
import { read } from '../storage/store';
import { library } from './client.svelte';

async function find(game: PdnGame): Promise<string | undefined> {
  if (!(await hasLibrary())) return undefined;
  for (const [id, text] of await library('copies', await writePdn([game]))) {
    if (await read('analysis', id)) continue;
    const copy = await ask('pdn/read', { text, rules: 'fmjd' });
    if (outline(copy.game) === outline(game)) return id;
  }
  return undefined;
}

/** Of this very game in the library, if it was never changed there. A failing library has none. */
export function unstoredId(game: PdnGame): Promise<string | undefined> {
  return find(game).catch(() => undefined);
}
