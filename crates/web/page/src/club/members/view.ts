import type { ClubMember } from '../../api/types';
import { route } from '../../router.svelte';
import { t } from '../../words';
import { clubAddress } from '../address';
import type { SectionProps } from '../section';
import type { Cards } from './cards.svelte';

/** What each screen under Members is given. */
export interface MembersProps extends SectionProps {
  members: ClubMember[];
  cards: Cards;
}

/** The cards that this browser holds: all, or those of a group or a member. */
export function cardsAddress(club: string, only: Record<string, string> = {}): string {
  return `${clubAddress(club, 'members', 'cards')}?${new URLSearchParams(only).toString()}`;
}

/** Draws new cards for some members, and shows them. */
export function openCards(
  cards: Cards,
  members: readonly ClubMember[],
  only: Record<string, string> = {},
): void {
  cards.draw(members);
  route.go(cardsAddress(cards.club, only));
}

export function compareGroups(a: string | null, b: string | null): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return a.localeCompare(b, undefined, { numeric: true });
}

export function groupsOf(members: readonly ClubMember[]): string[] {
  return [...new Set(members.flatMap(({ group }) => group ?? []))].sort(compareGroups);
}

export function linkState({ link }: ClubMember): string {
  if (link?.opened) return t('members-link-opened');
  return t(link?.number ? 'members-link-unopened' : 'members-link-none');
}
