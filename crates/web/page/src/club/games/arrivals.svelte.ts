// A member's new game opens by itself, once, so that Back and the way to the lobby lead away from it.

import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { route } from '../../router.svelte';
import { readLocal, writeLocal } from '../../storage/local';
import type { ClubSession } from '../session.svelte';
import { gameAddress } from './naming';

const ENTRY = 'opened-games';
const KEPT = 200;

/** For a browser that stores nothing. */
let openedHere: string[] = [];

function opened(): string[] {
  const stored = readLocal(ENTRY);
  return [...openedHere, ...(Array.isArray(stored) ? stored.map(String) : [])];
}

/** Two members may share a browser, and the game is new to each. */
export function noteOpened(room: string, member: string): void {
  const game = `${room}.${member}`;
  const others = opened().filter((one, at, all) => one !== game && all.indexOf(one) === at);
  const all = [game, ...others].slice(0, KEPT);
  openedHere = writeLocal(ENTRY, all) ? [] : all;
}

/** For as long as the calling component lives, and `member` gives an id. */
export function openNewGames(session: ClubSession, member: () => string | null): void {
  // So that a round's start finds the board's scripts in every browser.
  void import('./ClubRoomPage.svelte').catch(() => null);

  // A tab out of sight leaves the game to one in view.
  let isVisible = $state(!document.hidden);
  $effect(() => on(document, 'visibilitychange', () => (isVisible = !document.hidden)));

  $effect(() => {
    const you = member();
    if (!you || !isVisible) return;
    const known = opened();
    const fresh = session.connection.games.filter(({ id }) => !known.includes(`${id}.${you}`));
    const game = fresh.find(({ tournament }) => tournament) ?? fresh[0];
    if (!game) return;
    for (const { id } of fresh) noteOpened(id, you);
    untrack(() => route.go(gameAddress(session.key.club, game.id)));
  });
}
