// Who sits where in a round, and where that no longer fits who is there.

import type { Colour, MemberId, Pair, TournamentBoard, TournamentView } from '../../api/types';

export function playersAt({ white, black }: Pair): MemberId[] {
  return black === null ? [white] : [white, black];
}

export function boardsOf(view: TournamentView, round = view.round): TournamentBoard[] {
  return view.rounds[round - 1] ?? [];
}

export function boardOf(
  view: TournamentView,
  member: MemberId,
  round = view.round,
): TournamentBoard | undefined {
  return boardsOf(view, round).find((board) => playersAt(board).includes(member));
}

export interface Seat {
  member: MemberId;
  board: number;
  colour: Colour;
  /** Null for a bye. */
  opponent: MemberId | null;
}

export function seatsOf(view: TournamentView, round = view.round): Seat[] {
  return boardsOf(view, round).flatMap(({ board, white, black }) => {
    const seat: Seat = { member: white, board, colour: 'white', opponent: black };
    return black ? [seat, { member: black, board, colour: 'black', opponent: white }] : [seat];
  });
}

export function awaitsResult({ black, result }: TournamentBoard): boolean {
  return black !== null && result === null;
}

/** Whether the latest pairing can still be changed. */
export function isDraft(view: TournamentView): boolean {
  return view.round > 0 && !view.started && !view.finished;
}

/** Whether any round counts in the standings yet. */
export function hasStandings(view: TournamentView): boolean {
  return view.round > 1 || view.started;
}

/** Those who have neither withdrawn nor are absent from that round. */
export function expectedIn(view: TournamentView, round: number): MemberId[] {
  const coming = view.players.filter(({ withdrawn, absences }) => !withdrawn && !absences[round]);
  return coming.map(({ member }) => member);
}

export interface Misfits {
  /** Expected in the latest round, but without a game or a bye in it. */
  arrived: MemberId[];
  /** No longer expected, but with a place that awaits them. */
  left: MemberId[];
}

export function misfitsOf(view: TournamentView): Misfits {
  const expected = expectedIn(view, view.round);
  const boards = boardsOf(view);
  const seated = boards.flatMap(playersAt);
  const comes = (member: MemberId): boolean => expected.includes(member);
  const holdsPlace = (board: TournamentBoard): boolean =>
    awaitsResult(board) || (board.black === null && !view.started && view.system !== 'round_robin');
  // A round robin seats those who are away, and forfeits their games before the round starts.
  const forfeited = boards.flatMap(({ white, black, result }) => {
    if (view.started || result === null || black === null) return [];
    return { '2-0F': [black], '0-2F': [white] }[result as string] ?? [white, black];
  });
  return {
    arrived: expected.filter((member) => !seated.includes(member) || forfeited.includes(member)),
    left: boards
      .filter(holdsPlace)
      .flatMap(playersAt)
      .filter((member) => !comes(member)),
  };
}

/** The pairs whose players are both in `members`, and then the others two by two. */
export function reseat(pairs: readonly Pair[], members: readonly MemberId[]): Pair[] {
  const kept = pairs.filter(
    ({ white, black }) => black !== null && members.includes(white) && members.includes(black),
  );
  const seated = kept.flatMap(playersAt);
  const rest = members.filter((member) => !seated.includes(member));
  const added = rest.flatMap((white, index) =>
    index % 2 === 0 ? { white, black: rest[index + 1] ?? null } : [],
  );
  return [...kept, ...added].map(({ white, black }) => ({ white, black }));
}

/** For two at one board, this swaps their colours. */
export function swap(pairs: readonly Pair[], one: MemberId, other: MemberId): Pair[] {
  const swapped = (member: MemberId): MemberId => {
    if (member === one) return other;
    return member === other ? one : member;
  };
  return pairs.map(({ white, black }) => ({
    white: swapped(white),
    black: black && swapped(black),
  }));
}

/** The latest round before `round` with these two at one board, or with this player's bye. */
export function lastMeeting(view: TournamentView, pair: Pair, round: number): number | null {
  for (let earlier = round - 1; earlier > 0; earlier--) {
    const board = boardOf(view, pair.white, earlier);
    if (board && [board.white, board.black].includes(pair.black)) return earlier;
  }
  return null;
}
