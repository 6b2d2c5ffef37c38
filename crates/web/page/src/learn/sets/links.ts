// The addresses that carry a set or a result. The code follows `#`, so no server's log has it.

import { ask } from '../../api/client.svelte';
import { hasServer } from '../../api/place';
import type { Handout, PupilResult, Rules, TrainerSet } from '../../api/types';
import { link } from '../../settings.svelte';

export const MOST_LINKS = 200;
/** Longer than any link, however a mail program has wrapped it. */
const MOST_LINK_CHARS = 30_000;

export function addressOf(
  page: 'set' | 'result',
  { code, rules }: { code: string; rules: Rules | null },
  query: Record<string, number | null> = {},
): string {
  const address = link(`/learn/${page}`, { rules, ...query });
  const sign = hasServer ? '#' : '&';
  return `${address}${sign}code=${code}`.replace('?#', '#').replace('?&', '?');
}

/** A result of a club's homework leads to the club, wherever the work was done. */
export function resultAddress(code: string, rules: Rules, handout: Handout | null): string {
  const server = /^https?:\/\/[^/]+/.exec(handout?.server ?? '')?.[0];
  if (!server) return addressOf('result', { code, rules });
  return `${server}/learn/result?rules=${rules}#code=${code}`;
}

export async function codeOf(
  set: TrainerSet,
  result?: PupilResult,
  handout: Handout | null = null,
): Promise<string> {
  return (await ask('sets/write', { set, handout, ...(result && { result }) })).code;
}

/** What follows the page's path, in which the code is to be found. */
export function linkedText(): string {
  return (location.search + location.hash).slice(0, MOST_LINK_CHARS);
}

/** A pasted text, cut before each code. A text without any is one piece, which may be a bare code. */
export function linksIn(text: string): string[] {
  const [first = '', ...links] = text.split(/(?=code(?:=|%3d|%253d))/i);
  const all = /^code[=%]/i.test(first) || links.length === 0 ? [first, ...links] : links;
  return all.map((one) => one.slice(0, MOST_LINK_CHARS));
}
