import type { Colour, GameView, ResultView } from '../api/types';
import { jumpedBy, opponent, piecesOf, turnOf, written } from '../board/pieces';
import { t } from '../words';
import { fenAt } from './match';

export function resultSentence({ winner, reason }: ResultView): string {
  if (!winner) return t('result-no-winner', { reason });
  return t('result-win', { winner: t(winner), loser: t(opponent(winner)), reason });
}

/** The move that led to the position after `plies` moves, with the coach's notes on it. */
export function moveSentence(view: GameView, plies: number, sides: readonly Colour[]): string {
  const ply = view.plies[plies - 1];
  if (!ply) return '';
  const before = fenAt(view, plies - 1);
  const [mover, pieces] = [turnOf(before), piecesOf(before)];
  // Nobody needs telling that their own backward capture was allowed.
  const own = sides.length === 1 && sides.includes(mover);
  const notes = ply.notes.filter((note) => !own || note.kind !== 'backward_capture').slice(0, 1);
  const played = t('played', {
    side: t(mover),
    move: written(pieces, ply.route),
    count: jumpedBy(pieces, ply.route).length,
  });
  return [played, ...notes.map((note) => note.message)].join(' ');
}
