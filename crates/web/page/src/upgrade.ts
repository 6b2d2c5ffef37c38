import { insist } from './api/client.svelte';

/**
 * A part of the page that cannot be loaded has most likely been replaced by a server upgrade. Games
 * are in the browser's store or on the server, so the new page takes over where this one is.
 */
export async function reloadAfterUpgrade(): Promise<void> {
  await insist('host', undefined, new AbortController().signal);
  location.reload();
}
