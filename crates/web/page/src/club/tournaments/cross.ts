// The columns of a cross table: one for each round, or in a round robin for each opponent.

import type { CrossCell, CrossRow, TournamentView } from '../../api/types';
import { t } from '../../words';
import { pointsOf } from './texts';

/** A larger square is mostly empty, and fits no page. */
const LARGEST_SQUARE = 30;
/** On paper a longer table is set close, so that 60 players fit one page. */
export const ROOMY_ROWS = 30;

export function isSquare({ system, player_count: count }: TournamentView): boolean {
  return system === 'round_robin' && count <= LARGEST_SQUARE;
}

function scoredIn(cell: CrossCell): string {
  if (cell.type !== 'game' || cell.result === null) return '';
  const isForfeit = cell.result.endsWith('F') || cell.result === '0-0';
  return `${pointsOf(cell.result, cell.colour)}${isForfeit ? 'F' : ''}`;
}

/** A game is the opponent's number, the colour and the points, as in `7w2`. */
export function roundText(cell: CrossCell | undefined): string {
  if (cell?.type === 'game')
    return `${cell.opponent + 1}${t(`cross-${cell.colour}`)}${scoredIn(cell)}`;
  if (cell?.type === 'absent') return t(`cross-${cell.absence}`);
  return cell?.type === 'bye' ? t('cross-bye') : '';
}

/** The points of each game against the player of another row. */
export function squareText({ rounds }: CrossRow, opponent: number): string {
  const games = rounds.filter((cell) => cell.type === 'game' && cell.opponent === opponent);
  return games.map(scoredIn).join(' ').trim();
}

/** The indices of `count` columns, in the fewest even blocks of `most` at most. */
export function blocksOf(count: number, most: number): number[][] {
  const blocks = Math.max(1, Math.ceil(count / most));
  const size = Math.ceil(count / blocks);
  const all = Array.from({ length: count }, (_, index) => index);
  return Array.from({ length: blocks }, (_, block) => all.slice(block * size, (block + 1) * size));
}

/** How many columns fit the width of A4 beside the names and the scores. */
export function columnsOnPaper(view: TournamentView): number {
  const scores = view.tie_breaks.length + (view.keizer ? 3 : 0);
  const isDouble = view.planned_rounds > view.player_count;
  return isSquare(view) && !isDouble ? 20 - Math.ceil(scores * 1.3) : 13 - Math.ceil(scores * 0.8);
}
