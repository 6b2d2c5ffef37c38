// A move of a game's tree as an address names it.

/** More than any game has. */
const MOST_PLIES = 20_000;

/** `12` is twelve plies in. `12-1-3` then takes the first variation, and three plies more. */
export function writePlace(place: readonly number[]): string {
  const parts: number[] = [];
  let plies = 0;
  for (const choice of place) {
    if (choice > 0) parts.push(plies, choice);
    plies = choice > 0 ? 0 : plies + 1;
  }
  return [...parts, plies].join('-');
}

export function readPlace(text: string): number[] | null {
  if (!/^\d{1,5}(-\d{1,5}){0,200}$/.test(text)) return null;
  const plies = (count: number): number[] => Array<number>(Math.min(count, MOST_PLIES)).fill(0);
  const parts = text.split('-').map(Number);
  return parts.flatMap((part, index) => (index % 2 === 0 ? plies(part) : part));
}
