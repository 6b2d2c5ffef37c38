// Changes to the library that the analysis board's own records must follow.

import { allKept, forgetKept, loadKept, saveKept, type Tags } from '../analysis/kept';
import { library } from './client.svelte';
import { updateOwnGames } from './own-games';
import { EVERY_GAME } from './query';

/** Deletes games, or a collection by its id. Gives the time by which that is undone. */
export async function remove(what: readonly string[] | string): Promise<number> {
  await updateOwnGames();
  const analyses = (await allKept()).map(({ id }) => id);
  const { at, obsolete } = await library('remove', what, analyses);
  obsolete.forEach(forgetKept);
  return at;
}

/** Gives the number of games that had the first spelling. */
export async function respell(collection: string, from: string, to: string): Promise<number> {
  const query = { ...EVERY_GAME, player: `"${from}"` };
  const changed = new Set(await library('respell', collection, from, to, query));
  for (const { id } of await allKept()) {
    const kept = changed.has(id) && (await loadKept(id));
    if (!kept) continue;
    const tags: Tags = kept.game.tags.map(([name, value]) => [
      name,
      /^(white|black)$/i.test(name) && value.trim() === from ? to : value,
    ]);
    saveKept({ game: { ...kept.game, tags } }, kept);
  }
  return changed.size;
}
