import { ALL, OWN } from '../storage/library';
import { watch } from '../storage/store';
import { t } from '../words';
import { LiveAnswer } from './answer.svelte';
import { library } from './client.svelte';
import { updateOwnGames } from './own-games';
import type { Overview } from './worker/operations';

/** The collections, for a component. With `follows`, games that end or change meanwhile come in. */
export function liveOverview({ follows }: { follows: boolean }): LiveAnswer<Overview> {
  // A full disk must not hide the games that are there, and the overview tells any other trouble.
  const update = (): Promise<unknown> => updateOwnGames().catch(() => null);
  const updated = update();
  for (const kind of follows ? (['analysis', 'game'] as const) : [])
    $effect(() => watch(kind, null, () => void update()));
  return new LiveAnswer(() => () => updated.then(() => library('overview')));
}

export function nameOf({ id, name }: { id: string; name: string }): string {
  if (id === ALL) return t('library-all');
  return id === OWN ? t('library-own') : name;
}
