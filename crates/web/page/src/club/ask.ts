import { callFor } from '../api/call';
import { CLUB_ROUTES, type ClubRoutes } from '../api/club-routes';
import { askServer } from '../api/server';

export type ClubRouteName = keyof ClubRoutes;
export type ClubRequest<Name extends ClubRouteName> = ClubRoutes[Name]['request'];
export type ClubAnswer<Name extends ClubRouteName> = ClubRoutes[Name]['answer'];

/** What a personal link holds. */
export interface ClubKey {
  club: string;
  token: string;
}

/** One try. */
export async function askClub<Name extends ClubRouteName>(
  { club, token }: ClubKey,
  name: Name,
  request: ClubRequest<Name>,
  signal = new AbortController().signal,
): Promise<ClubAnswer<Name>> {
  const { sends, gives }: { sends: 'file' | 'json' | 'query'; gives: string } = CLUB_ROUTES[name];
  const path = name.slice(name.indexOf(' ') + 1).replace('{club}', encodeURIComponent(club));
  const text = await askServer({ ...callFor(path, sends, request), token }, signal);
  // The route table that gives this type is the one that wrote the answer.
  return (gives === 'json' ? JSON.parse(text) : text) as ClubAnswer<Name>;
}
