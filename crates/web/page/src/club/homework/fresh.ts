import type { HadByGroup, SetItem } from '../../api/types';
import { keyOf } from '../../learn/sets/items';

/** The most batches that are looked through. */
const MOST_BATCHES = 40;

/**
 * The first `count` items that nobody in the group has had. Where there are too few, those that the
 * fewest have had make up the number. `batch` gives other items for each number, until it runs out.
 */
export async function freshItems(
  batch: (number: number) => Promise<SetItem[]>,
  count: number,
  had: HadByGroup['items'],
): Promise<SetItem[]> {
  const seen = new Map<string, SetItem>();
  const times = (item: SetItem): number => had[keyOf(item)] ?? 0;
  for (let number = 0; number < MOST_BATCHES; number += 1) {
    const before = seen.size;
    for (const item of await batch(number)) seen.set(keyOf(item), item);
    const fresh = [...seen.values()].filter((item) => times(item) === 0);
    if (fresh.length >= count || seen.size === before) break;
  }
  return [...seen.values()].sort((a, b) => times(a) - times(b)).slice(0, count);
}
