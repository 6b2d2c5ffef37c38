// The moves that wait to be read again once a game's fault is mended.

import type { PdnFault, PdnStep } from '../api/types';

/** A move as PDN, and what is written right after it. */
export interface Noted {
  move: string;
  notes: string;
}

/** A fault, and the position of the main line at which it was met. */
export interface Slip {
  /** How many steps from the start. */
  depth: number;
  fen: string;
  fault: PdnFault;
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
export function noted({ move, fen, strength, nags, before, comment, variations }: PdnStep): Noted {
  const words = `${before} ${comment}`.trim().replaceAll('}', ')');
  const notes = [
    strength,
    ...nags.map((nag) => ` $${nag}`),
    words && ` {${words}}`,
    ...variations.map((line) => ` (${asText(line.map(noted))})`),
  ];
  return { move: move || `/FEN "${fen}"/`, notes: notes.join('') };
}

/**
 * How many written moves some newly played ones may stand for, the likeliest first. They replace as
 * many, or one or two had been left out, or one written move was stray.
 */
export function replaceable(played: number): number[] {
  return played === 0 ? [1] : [played, played - 1, played - 2, played + 1].filter((n) => n >= 0);
}
