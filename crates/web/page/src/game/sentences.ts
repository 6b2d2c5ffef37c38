import type { Colour, GameView, ResultView } from '../api/types';
import { jumpedBy, opponent, piecesOf, turnOf, written } from '../board/pieces';
import { t } from '../words';
import { fenAt } from './match';

/** With `own`, it speaks to the person who had that side. */
export function resultSentence({ winner, reason }: ResultView, own: Colour | null = null): string {
  if (!winner) return t('result-no-winner', { reason });
  const id = own === null ? 'result-win' : own === winner ? 'you-won' : 'you-lost';
  return t(id, { winner: t(winner), loser: t(opponent(winner)), reason });
}

/** The move that led to the position after `plies` moves, with the coach's notes on it. */
export function moveSentence(view: GameView, plies: number, sides: readonly Colour[]): string {
  const ply = view.plies[plies - 1];
  if (!ply) return '';
  const before = fenAt(view, plies - 1);
  // Nobody needs telling that their own backward capture was allowed.
  const own = sides.length === 1 && sides.includes(turnOf(before));
  const notes = ply.notes.filter((note) => !own || note.kind !== 'backward_capture').slice(0, 1);
  return [playedSentence(before, ply.route), ...notes.map((note) => note.message)].join(' ');
}

export function playedSentence(before: string, route: readonly number[]): string {
  const pieces = piecesOf(before);
  const count = jumpedBy(pieces, route).length;
  return t('played', { side: t(turnOf(before)), move: written(pieces, route), count });
}
