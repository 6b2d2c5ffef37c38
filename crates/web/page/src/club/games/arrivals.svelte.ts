// A member's new game opens by itself, once, so that Back and the way to the lobby lead away from it.

import { onDestroy, untrack } from 'svelte';
import { on } from 'svelte/events';
import type { TournamentSummary } from '../../api/types';
import { route } from '../../router.svelte';
import { readLocal, writeLocal } from '../../storage/local';
import { askClub, type ClubKey } from '../ask';
import { heldKey } from '../keys';
import { ClubSession } from '../session.svelte';
import { gameAddress } from './naming';

const ENTRY = 'opened-games';
const KEPT = 200;
/** How long a tab that has left the club's pages waits for a round. */
const ELSEWHERE_MS = 60 * 60_000;

/** For a browser that stores nothing. */
let openedHere: string[] = [];
let stopWaiting: (() => void) | undefined;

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

/** Whenever `member` gives an id, and between rounds also after the calling component has gone. */
export function openNewGames(session: ClubSession, member: () => string | null): void {
  // So that a round's start finds the board's scripts in every browser.
  void import('./ClubRoomPage.svelte').catch(() => null);
  openWhenNew(session, member);
  const { key } = session;
  // While a component is destroyed, it still reads the address that it had.
  onDestroy(() => setTimeout(() => void awaitRoundElsewhere(key)));
}

/** Who reviews a game or solves a puzzle between two rounds must not lose the next by forfeit. */
async function awaitRoundElsewhere(key: ClubKey): Promise<void> {
  if (!isElsewhere(key)) return;
  const known = await askClub(key, 'GET clubs/{club}/tournaments', {}).catch(() => []);
  if (!known.some(mayOpenBoards) || !isElsewhere(key)) return;
  stopWaiting?.();
  const stop = $effect.root(() => {
    const session = new ClubSession(key);
    const tournaments = session.live('GET clubs/{club}/tournaments', () => ({}));
    const member = (): string | null => (isElsewhere(key) ? (heldKey(key)?.member ?? null) : null);
    openWhenNew(session, member);
    $effect(() => {
      const isOver = tournaments.problem ?? !(tournaments.value ?? known).some(mayOpenBoards);
      if (isOver || !isElsewhere(key)) queueMicrotask(stop);
    });
    const timer = setTimeout(() => stop(), ELSEWHERE_MS);
    return () => clearTimeout(timer);
  });
  stopWaiting = stop;
}

function mayOpenBoards({ boards, finished }: TournamentSummary): boolean {
  return boards === 'online' && !finished;
}

/** A club's pages and rooms open games themselves. A wall and a friend room are left in peace. */
function isElsewhere(key: ClubKey): boolean {
  const [section, id] = route.parts;
  return !(id && (section === 'club' || section === 'room')) && heldKey(key) !== null;
}

function openWhenNew(session: ClubSession, member: () => string | null): void {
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
