import type { TimeControl } from '../../api/types';

/** The clock that was last chosen in this visit. An `initial` of 0 is none. */
export const choice = $state({ initial: 0, increment: 0 });

export function chosenClock(): TimeControl | null {
  return choice.initial > 0 ? { ...choice } : null;
}
