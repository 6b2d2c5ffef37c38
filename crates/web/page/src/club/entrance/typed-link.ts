import type { ClubKey } from '../ask';

/** Reads a link, or only its end, as someone copies it from a card. */
export function readLink(typed: string): ClubKey | null {
  const end = typed.toLowerCase().replace(/\s/g, '').split('/club/').pop() ?? '';
  // Neither an id nor a token has these letters, so they are digits that were misread.
  const text = end.replaceAll('o', '0').replace(/[il]/g, '1');
  const [, club, token] = /^(\w{12})(?:[/?][^#]*)?#(\w{32})\W*$/.exec(text) ?? [];
  return club && token ? { club, token } : null;
}
