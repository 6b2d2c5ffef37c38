import type { Subject } from '../api/types';
import { piecesOf, written } from '../board/pieces';
import { link } from '../settings.svelte';

export interface Drawing extends Subject {
  /** Drawn as arrows. */
  routes?: readonly (readonly number[])[];
  numbers: boolean;
  flipped: boolean;
  grey?: boolean;
}

export function diagramAddress(format: 'svg' | 'png', drawing: Drawing): string {
  const { rules, fen, routes = [], numbers, flipped, grey } = drawing;
  return link(`/api/v1/diagram.${format}`, {
    rules,
    fen,
    routes: routes.map((route) => written(piecesOf(fen), route)).join(','),
    numbers: String(numbers),
    grey: grey ? 'true' : null,
    bottom: flipped ? 'black' : 'white',
  });
}
