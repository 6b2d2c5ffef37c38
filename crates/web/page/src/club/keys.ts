// The personal links that this browser has opened. A school's computer may hold many of one club.

import type { ClubView } from '../api/types';
import { localKeys, readLocal, removeLocal, writeLocal } from '../storage/local';
import type { ClubKey } from './ask';

export interface HeldKey extends ClubKey {
  member: string;
  /** These three are as the club last gave them. */
  name: string;
  clubName: string;
  isOrganiser: boolean;
  /** When it last let its member in, or 0 if it has yet to. */
  used: number;
  /** Whether its member has the link outside this browser. */
  isBackedUp: boolean;
}

/** What the browser would not store lasts as long as the page. */
const unstored = new Map<string, HeldKey>();
const chosenHere = new Map<string, string>();

const entryOf = ({ club, token }: ClubKey): string => `club.${club}.${token}`;

/** Of one club, or of all. The latest used is first. */
export function heldKeys(club?: string): HeldKey[] {
  const stored = localKeys('club.').flatMap((entry) => (readLocal(entry) as HeldKey | null) ?? []);
  const all = [...unstored.values(), ...stored];
  return all.filter((key) => key.club === (club ?? key.club)).sort((a, b) => b.used - a.used);
}

/** One key for each member. */
export function people(club?: string): HeldKey[] {
  const isFirst = (key: HeldKey, index: number, all: HeldKey[]): boolean =>
    all.findIndex(({ member }) => member === key.member) === index;
  return heldKeys(club).filter(isFirst);
}

export function heldKey({ club, token }: ClubKey): HeldKey | null {
  return heldKeys(club).find((key) => key.token === token) ?? null;
}

/** The same member's other key: one that was drawn to replace this. */
export function spareFor(key: ClubKey): HeldKey | null {
  const member = heldKey(key)?.member;
  return heldKeys(key.club).find((one) => one.member === member && one.token !== key.token) ?? null;
}

export function keepKey(key: HeldKey): void {
  if (writeLocal(entryOf(key), key)) unstored.delete(entryOf(key));
  else unstored.set(entryOf(key), key);
}

/** Stores a key that the club has just let in. */
export function keepVisit({ club, token }: ClubKey, view: ClubView): void {
  const [held, isOrganiser] = [heldKey({ club, token }), view.role === 'organiser'];
  keepKey({
    club,
    token,
    member: view.you ?? '',
    name: view.your_name ?? '',
    clubName: view.name,
    isOrganiser,
    used: Date.now(),
    // Someone who has just become an organiser is asked to keep their link, as the first was.
    isBackedUp: !held || (held.isBackedUp && (held.isOrganiser || !isOrganiser)),
  });
}

export function forgetKeys(club: string, fits: (key: HeldKey) => boolean): void {
  for (const key of heldKeys(club).filter(fits)) {
    removeLocal(entryOf(key));
    unstored.delete(entryOf(key));
  }
  if (!heldKeys(club).some((key) => key.isOrganiser)) removeLocal(cardsEntry(club));
}

/** Where an organiser's browser keeps the links that have yet to be handed out. */
export function cardsEntry(club: string): string {
  return `club-cards.${club}`;
}

/** Each tab has its own person, so that a link opened in one changes no other. */
export function choosePerson(club: string, member: string): void {
  chosenHere.set(club, member);
  try {
    sessionStorage.setItem(`damier.club.${club}`, member);
  } catch {
    // After a reload the page asks who is there.
  }
}

function chosenPerson(club: string): string | null {
  try {
    return chosenHere.get(club) ?? sessionStorage.getItem(`damier.club.${club}`);
  } catch {
    return null;
  }
}

/** That of this tab's person, or of the only one. Null where the page would have to guess. */
export function keyOf(club: string): HeldKey | null {
  const [all, chosen] = [people(club), chosenPerson(club)];
  if (chosen === null && all.length > 1) return null;
  return all.find(({ member }) => member === (chosen ?? member)) ?? null;
}
