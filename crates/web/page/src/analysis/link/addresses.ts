// Addresses that carry a game. Its code follows `#`, so no server's log has it.

import { ask } from '../../api/client.svelte';
import { hasServer } from '../../api/place';
import type { PdnGame } from '../../api/types';
import { route } from '../../router.svelte';
import { link } from '../../settings.svelte';
import { addressOf, keep } from '../kept';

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

export interface Opening {
  replace?: boolean;
  /** The id under which this very game opens, though it has no record of its own. */
  unstoredId?: (game: PdnGame) => Promise<string | undefined>;
}

/** Keeps the game of a link, unless it is here already, and shows it as the link asks. */
export async function openLink(
  text: string,
  { replace = false, unstoredId }: Opening = {},
): Promise<void> {
  const { visit } = route;
  const game = await ask('pdn/link/read', { code: text.slice(0, MOST_LINK_CHARS) });
  const asked = (name: string): string | undefined =>
    new RegExp(`[?&]${name}=([\\w-]+)`).exec(text)?.[1];
  const side = asked('side') === 'black' ? 'black' : undefined;
  const how = { side, review: asked('review') !== undefined } as const;
  const id = await unstoredId?.(game);
  const address = id ? addressOf({ id, game }, how) : await keep({ game }, how);
  if (route.visit === visit) route.go(`${address}&at=${asked('at') ?? 0}`, { replace });
}
