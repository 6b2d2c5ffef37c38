// What the move field takes beside moves.

/** Files often score a game as chess does. */
export const SAME_RESULT: Partial<Record<string, string>> = {
  '1-0': '2-0',
  '1/2-1/2': '1-1',
  '½-½': '1-1',
  '0-1': '0-2',
};

/** The text before a closing result, and that result. */
export function splitResult(text: string): { moves: string; result: string | null } {
  const found = /(?:^|[\s,;])\(?(2-0|0-2|1-1|0-0|1-0|0-1|1\/2-1\/2|½-½)\)?\.?$/.exec(
    text.replace(/[–—]/g, '-'),
  );
  const result = found?.[1];
  if (!found || !result) return { moves: text, result: null };
  return { moves: text.slice(0, found.index).trim(), result: SAME_RESULT[result] ?? result };
}

export function isSeveralMoves(text: string): boolean {
  return /[-x:]\s*\d+[!?]*[\s,]+\d|^\d{3,}[!?]*[\s,]+\d|^\d+\s*[.)…]|[{$]/i.test(text);
}
