import type { LineView, Verdict } from '../api/types';
import { t } from '../words';

export const MARKS: Record<Verdict, string> = {
  good: '',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

/** White's part of a bar or a graph, from 0 to 1. A lead of three men nearly fills it. */
export function whiteShare({ score }: LineView): number {
  return 1 / (1 + Math.exp(-score / 90));
}

/** White's lead in men, or who wins by force. */
export function scoreText({ score, ends_in }: LineView): string {
  if (ends_in === null) return t('lead', { men: score / 100, sign: score > 0 ? '+' : '' });
  return t('wins-in', { side: t(score > 0 ? 'white' : 'black'), moves: Math.ceil(ends_in / 2) });
}
