// One line for each game that this browser has a part in.

import { ask, Refused } from '../api/client.svelte';
import type { RoomView } from '../api/types';
import { opponent } from '../board/pieces';
import { forgetGame, type SavedGame } from '../game/saved';
import { resultSentence } from '../game/sentences';
import { forgetSeat, type SavedSeat } from '../room/seats';
import { link } from '../settings.svelte';
import { t } from '../words';

export interface Listed {
  id: string;
  address: string;
  title: string;
  detail: string;
  over: boolean;
  touched: number;
  forget(): void;
}

export function listGame({ id, rules, computer, moves, result, touched }: SavedGame): Listed {
  return {
    id,
    touched,
    address: link(`/game/${id}`, { rules }),
    title: computer ? t('game-against', { name: t(`level-${computer.level}`) }) : t('mode-local'),
    detail: result
      ? resultSentence(result, computer?.person ?? null)
      : t('game-moves', { count: Math.ceil(moves.length / 2) }),
    over: result !== null,
    forget: () => forgetGame(id),
  };
}

export async function listRoom({ id, colour, touched }: SavedSeat): Promise<Listed> {
  const listed = {
    id,
    touched,
    title: t('mode-friend'),
    address: link(`/room/${id}`),
    forget: () => forgetSeat(id),
  };
  try {
    const { rules, players, result, turn } = await ask<RoomView>(`rooms/${id}`);
    const { name, seated } = players[opponent(colour ?? 'white')];
    const progress = !seated
      ? 'room-waiting'
      : turn === colour
        ? 'room-your-move'
        : 'room-their-move';
    return {
      ...listed,
      address: link(`/room/${id}`, { rules }),
      ...(name && { title: t('game-against', { name }) }),
      detail: result ? resultSentence(result, colour) : t(progress),
      over: result !== null,
    };
  } catch (error) {
    const gone = error instanceof Refused && error.reason === 'no_such_room';
    return { ...listed, detail: t(gone ? 'room-gone' : 'unreachable'), over: gone };
  }
}
