// The results that have been opened in this browser.

import type { OpenedLink } from '../../api/types';
import { fingerprint } from '../../storage/compare';
import { askToPersist } from '../../storage/persistence';
import type { SetWork } from '../../storage/records';
import { readAll, write } from '../../storage/store';
import { blankWork } from './handout';

export function resultId({ code, name, started }: SetWork): string {
  return `${fingerprint(code)}.${fingerprint([name, started])}`;
}

/** Gives its id. Of two links to the same work, the one that has come further counts. */
export function keepResult(opened: OpenedLink): string | null {
  if (!opened.result) return null;
  const work = { ...blankWork(opened), ...opened.result };
  write('result', resultId(work), work, null);
  askToPersist();
  return resultId(work);
}

/** By name. */
export async function resultsOf(code: string): Promise<SetWork[]> {
  const results = [...(await readAll('result', `${fingerprint(code)}.`)).values()];
  return results
    .filter((result) => result.code === code)
    .sort((a, b) => a.name.localeCompare(b.name) || a.started - b.started);
}

/** The results of each set, the set with the latest first. */
export async function resultsBySet(): Promise<[SetWork, ...SetWork[]][]> {
  const results = [...(await readAll('result')).values()].sort((a, b) => b.started - a.started);
  const bySet = new Map<string, [SetWork, ...SetWork[]]>();
  for (const result of results)
    if (!bySet.get(result.code)?.push(result)) bySet.set(result.code, [result]);
  return [...bySet.values()];
}
