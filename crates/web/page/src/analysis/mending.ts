// The moves that wait to be read again once a game's fault is mended.

import type { PdnFault, PdnStep } from '../api/types';

/** A move as PDN, and what is written right after it. */
export interface Noted {
  move: string;
  notes: string;
}

export const asText = (moves: readonly Noted[]): string =>
  moves.map(({ move, notes }) => move + notes).join(' ');

export function unplayed({ text, notes, rest }: PdnFault): Noted[] {
  const later = rest.map((written) => {
    const end = written.search(/ ?[!?${(]|$/);
    return { move: written.slice(0, end), notes: written.slice(end) };
  });
  return [{ move: text, notes }, ...later];
}

/** A move that was read already, to be read again after another. */
export function noted({ move, strength, nags, before, comment, variations }: PdnStep): Noted {
  const words = `${before} ${comment}`.trim().replaceAll('}', ')');
  const notes = [
    strength,
    ...nags.map((nag) => ` $${nag}`),
    words && ` {${words}}`,
    ...variations.map((line) => ` (${asText(line.map(noted))})`),
  ];
  return { move, notes: notes.join('') };
}
