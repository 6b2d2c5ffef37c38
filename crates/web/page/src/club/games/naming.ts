// A club's games in words and addresses.

import type { ClubGame, ClubPlayer, TimeControl, TournamentPlace } from '../../api/types';
import { clockText } from '../../game/clock';
import { t } from '../../words';

/** The club's id only spares the page a search for it. */
export function gameAddress(club: string, room: string): string {
  return `/room/${room}?club=${club}`;
}

export function nameOf({ name }: ClubPlayer): string {
  return name ?? t('former-member');
}

export function pairingOf({ white, black }: ClubGame): string {
  return t('pairing', { white: nameOf(white), black: nameOf(black) });
}

export function occasionOf(place: TournamentPlace | null): string {
  return place ? t('club-game-place', { ...place }) : t('club-game');
}

export function clockOf(clock: TimeControl | null): string {
  if (!clock) return t('club-game-no-clock');
  return t('time-control', {
    initial: clockText(clock.initial * 1000),
    increment: clock.increment,
  });
}
