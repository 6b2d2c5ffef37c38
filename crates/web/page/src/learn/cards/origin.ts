// Opens the game that a card comes from on the analysis board, at the mistake.

import { keep } from '../../analysis/kept';
import { ask, Refused } from '../../api/client.svelte';
import { turnOf } from '../../board/pieces';
import { recordOf } from '../../export/pdn';
import { playedGame } from '../../library/played';
import type { Card } from '../../storage/records';
import { t } from '../../words';

/** Refuses if the game was removed, or the mistake taken back. */
export async function addressOfMistake(card: Card): Promise<string> {
  const gone = new Refused('no_game', t('card-game-gone'));
  const played = await playedGame(card.game);
  if (!played) throw gone;
  const { rules, start, moves, result, names } = played;
  const view = await ask('game', { rules, fen: start, moves });
  const before = view.plies[card.ply - 1]?.fen ?? start;
  if (before !== card.fen || view.plies[card.ply]?.text !== card.played) throw gone;
  const game = await recordOf({ ...view, result }, names, new Date(card.at));
  return keep({ game }, { review: true, side: turnOf(card.fen), plies: card.ply + 1 });
}
