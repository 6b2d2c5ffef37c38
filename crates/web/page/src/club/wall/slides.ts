// What the wall shows in turn, and how it is divided over the screen.

import type { TournamentBoard, TournamentSummary, TournamentView } from '../../api/types';
import { awaitsResult, boardsOf, hasStandings, seatsOf } from '../tournaments/seating';

export const TOPICS = ['all', 'pairings', 'standings', 'boards'] as const;
export type Topic = (typeof TOPICS)[number];
export type Kind = 'boards' | 'names' | 'pairings' | 'players' | 'standings';

export interface Slide {
  kind: Kind;
  /** From 1, among those of its kind. */
  page: number;
  pages: number;
  /** Which of the kind's entries it has. */
  from: number;
  to: number;
  columns: number;
  rows: number;
}

/** More lines would be too small for the back of a room. */
const MOST_ROWS = 14;
/** The width of an entry, in heights of a line. */
export const WIDTHS = { pairings: 17, names: 9, players: 9, standings: 9.5 };
/** A board with its two names, as a share of its width. */
export const BOARD_HEIGHT = 1.26;

/** The chosen one; else one with games going on; else the one in view, or the latest paired. */
export function followed(
  all: TournamentSummary[],
  chosen: string | null,
  inView: string | undefined,
): string | undefined {
  const playing = all.filter(({ open_boards: open }) => open > 0);
  const isInView = ({ id }: TournamentSummary): boolean => id === inView;
  const paired = all.filter(({ round }) => round > 0);
  const found = all.find(({ id }) => id === chosen) ?? playing.find(isInView) ?? playing[0];
  return (found ?? paired.find(isInView) ?? paired[0] ?? all[0])?.id;
}

/** `aspect` is the width of the space over its height. */
function gridOf(kind: Kind, aspect: number): { columns: number; rows: number } {
  if (kind === 'boards') {
    const rows = aspect < 1 ? 3 : 2;
    return { rows, columns: Math.max(1, Math.floor(aspect * rows * BOARD_HEIGHT)) };
  }
  const rows = aspect < 1 ? Math.floor(MOST_ROWS / aspect) : MOST_ROWS;
  return { rows, columns: Math.max(1, Math.floor((aspect * rows) / WIDTHS[kind])) };
}

/** The fewest pages for `count` entries, evenly filled, each in the columns that show it largest. */
export function paginate(kind: Kind, count: number, aspect: number): Slide[] {
  const most = gridOf(kind, aspect);
  const pages = Math.ceil(count / (most.columns * most.rows));
  const size = Math.ceil(count / pages);
  const width = kind === 'boards' ? 1 / BOARD_HEIGHT : WIDTHS[kind];
  const heightWith = (columns: number): number =>
    Math.min(aspect / columns / width, 1 / Math.ceil(size / columns));
  let columns = 1;
  for (let more = 2; more <= most.columns; more++)
    if (heightWith(more) > heightWith(columns)) columns = more;
  const rows = Math.ceil(size / columns);
  return Array.from({ length: pages }, (_, index) => {
    const [from, to] = [index * size, Math.min(count, (index + 1) * size)];
    return { kind, page: index + 1, pages, from, to, columns, rows };
  });
}

/** Games that have ended keep their places as long as all fit one page. */
export function liveGames(view: TournamentView, aspect: number): TournamentBoard[] {
  const games = boardsOf(view).filter(({ room }) => room !== null);
  const fitOnePage = paginate('boards', games.length, aspect).length === 1;
  return fitOnePage && view.open_boards > 0 ? games : games.filter(awaitsResult);
}

export function slidesOf(view: TournamentView, topic: Topic, aspect: number): Slide[] {
  const pages = (kind: Kind, count: number): Slide[] => paginate(kind, count, aspect);
  if (view.round === 0) return pages('players', view.players.length);

  const byBoard = pages('pairings', boardsOf(view).length);
  // In a large field, those who have yet to sit down look for their own name.
  const areSeating =
    byBoard.length > 1 &&
    (!view.started || (view.boards === 'wooden' && view.open_boards * 2 > boardsOf(view).length));
  const byName = areSeating ? pages('names', seatsOf(view).length) : [];
  const pairings = [...byName, ...(areSeating && !view.started ? [] : byBoard)];
  const standings = hasStandings(view) ? pages('standings', view.standings.length) : [];
  const boards = pages('boards', liveGames(view, aspect).length);

  const asked = { all: [], pairings, standings, boards }[topic];
  if (asked.length > 0) return asked;
  if (view.finished) return pages('standings', view.standings.length);
  return areSeating && !view.started ? pairings : [...pairings, ...boards, ...standings];
}

/** Long enough to find one's line, or to see a move or two. */
export function secondsFor({ kind, from, to }: Slide): number {
  return kind === 'boards' ? 20 : 8 + Math.ceil((to - from) / 5);
}
