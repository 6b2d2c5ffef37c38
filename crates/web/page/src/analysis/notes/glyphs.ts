// The signs after a move: its strength, and PDN's numbered glyphs.

export const STRENGTHS = ['!!', '!', '!?', '?!', '?', '??'] as const;

/** `$1` to `$6`, which say what a strength says. */
const STRENGTH_GLYPHS = ['!', '?', '!!', '??', '!?', '?!'];

/** Who stands better, from White's win to Black's. A move has one of them. */
export const ASSESSMENTS = [18, 16, 14, 10, 13, 15, 17, 19];

const SIGNS: Partial<Record<number, string>> = {
  ...{ 7: '□', 8: '□', 10: '=', 11: '=', 12: '=', 13: '∞', 14: '+=', 15: '=+' },
  ...{ 16: '±', 17: '∓', 18: '+−', 19: '−+', 20: '+−', 21: '−+', 22: '⊙', 23: '⊙' },
  ...{ 32: '⟳', 33: '⟳', 36: '↑', 37: '↑', 40: '→', 41: '→', 44: '=∞', 45: '=∞' },
  ...{ 132: '⇆', 133: '⇆', 138: '⊕', 139: '⊕', 140: '∆', 146: 'N' },
};

interface Marked {
  strength: string;
  nags: number[];
}

const isStrength = (nag: number): boolean => nag >= 1 && nag <= STRENGTH_GLYPHS.length;

export function strengthOf({ strength, nags }: Marked): string {
  return strength || (STRENGTH_GLYPHS[(nags.find(isStrength) ?? 0) - 1] ?? '');
}

export function setStrength(move: Marked, strength: string): void {
  move.strength = strength;
  move.nags = move.nags.filter((nag) => !isStrength(nag));
}

export function assessmentOf({ nags }: Marked): number {
  return nags.find((nag) => ASSESSMENTS.includes(nag)) ?? 0;
}

/** 0 removes it. */
export function setAssessment(move: Marked, assessment: number): void {
  const others = move.nags.filter((nag) => !ASSESSMENTS.includes(nag));
  move.nags = assessment ? [...others, assessment] : others;
}

/** A glyph without a usual sign keeps its number. */
export function signOf(nag: number): string {
  return SIGNS[nag] ?? `$${nag}`;
}

/** What follows a move's squares, as in `!? ±`. */
export function signsAfter(move: Marked, usualStrength = ''): string {
  const others = move.nags.filter((nag) => !isStrength(nag));
  return [strengthOf(move) || usualStrength, ...others.map(signOf)].join('\u00a0');
}
