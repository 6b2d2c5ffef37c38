// Addresses that carry a game. Its code follows `#`, so no server's log has it.

import { ask } from '../../api/client.svelte';
import { hasServer } from '../../api/place';
import { route } from '../../router.svelte';
import { link } from '../../settings.svelte';
import { keep } from '../kept';

/** Longer than any link, however a mail program has wrapped it. */
const MOST_LINK_CHARS = 45_000;

export type Query = Record<string, string | number | null>;

export function withCode(address: string, code: string | null): string {
  return code ? `${address}${hasServer ? '#' : '&'}game=${code}` : address;
}

/** It names no kept game, so it opens just what it holds. */
export function sharedAddress(query: Query, code: string): string {
  return withCode(link('/analysis/shared', query), code);
}

export function holdsGame(text: string): boolean {
  return /[#&]game=\d/.test(text) && !/\[\w+\s+"/.test(text);
}

/** Keeps the game of a link, and shows it as the link asks. */
export async function openLink(text: string, { replace = false } = {}): Promise<void> {
  const { visit } = route;
  const game = await ask('pdn/link/read', { code: text.slice(0, MOST_LINK_CHARS) });
  const asked = (name: string): string | undefined =>
    new RegExp(`[?&]${name}=([\\w-]+)`).exec(text)?.[1];
  const side = asked('side') === 'black' ? 'black' : undefined;
  const address = await keep({ game }, { side, review: asked('review') !== undefined });
  if (route.visit === visit) route.go(`${address}&at=${asked('at') ?? 0}`, { replace });
}
