import { ask } from '../api/client.svelte';
import type { Colour, GameView, PdnGame, PdnStep, ResultView } from '../api/types';
import { piecesOf, written } from '../board/pieces';
import { fenAt } from '../game/match';

export async function writePdn(games: PdnGame[]): Promise<string> {
  return (await ask<{ text: string }>('pdn/write', { games })).text;
}

function resultTag(result: ResultView | null): string {
  if (!result || result.reason === 'aborted') return '*';
  return result.winner ? { white: '2-0', black: '0-2' }[result.winner] : '1-1';
}

/** A game as it stands, with a PDN file's tags. */
export function recordOf(view: GameView, names: Record<Colour, string>, day: Date): PdnGame {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return {
    rules: view.rules,
    fen: view.start,
    comment: '',
    tags: [
      ['Date', parts.map((part) => String(part).padStart(2, '0')).join('.')],
      ['White', names.white],
      ['Black', names.black],
      ['Result', resultTag(view.result)],
    ],
    line: view.plies.map(({ route, fen }, ply) =>
      bareStep({ move: written(piecesOf(fenAt(view, ply)), route), fen }),
    ),
  };
}

export function bareStep({ move, fen }: Pick<PdnStep, 'move' | 'fen'>): PdnStep {
  return { move, fen, strength: '', nags: [], before: '', comment: '', variations: [] };
}
