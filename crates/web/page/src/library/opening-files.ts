// What happens to files that are chosen or dropped.

import { tick } from 'svelte';
import { importer } from '../analysis/importer.svelte';
import { ask } from '../api/client.svelte';
import { route } from '../router.svelte';
import { imports } from './importing.svelte';
import { searchAddress } from './query';

/** A file of one game is never larger. */
const ONE_GAME_BYTES = 1 << 20;

/** Each becomes the collection of its name. A single one is then shown, if the person has stayed. */
export async function importFiles(files: readonly File[], encoding?: string): Promise<void> {
  const { visit } = route;
  const adding = files.map((file) => {
    const name = file.name.replace(/(?!^)\.(pdn|txt)$/i, '').replaceAll('_', ' ');
    return imports.add(file, { name }, encoding, (chosen) => void importFiles([file], chosen));
  });
  const [job, other] = await Promise.all(adding);
  if (!job?.collection || other !== undefined || route.visit !== visit) return;
  await tick();
  job.isSeen = false;
  route.go(searchAddress(job.collection));
}

/** One game opens on the analysis board, and several go to the library. */
export async function openFiles(files: readonly File[], encoding = 'utf-8'): Promise<void> {
  const [file, other] = files;
  if (file && !other && file.size <= ONE_GAME_BYTES) {
    const { games, needs_encoding } = await ask('pdn/list', { encoding, file });
    if (games.length < 2 && !needs_encoding) return importer.open(games[0]?.text ?? '');
    if (games.length < 2)
      return imports.askForEncoding(
        file.name,
        (chosen) => void importer.attempt(() => openFiles(files, chosen)),
      );
  }
  void importFiles(files, encoding);
}
