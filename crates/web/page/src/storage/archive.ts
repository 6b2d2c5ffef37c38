// The file that holds everything a browser keeps.

import * as v from 'valibot';
import { type ArchivedCollection, COLLECTIONS } from './library-archive';
import { type Entry, VERSION } from './records';
import { isEntry, SETTINGS } from './shapes';

export const LARGEST_MIB = 256;
const FORMAT = 'damier-browser-data';

export interface Archive {
  settings: v.InferOutput<typeof SETTINGS>;
  records: Entry[];
  /** The library, unless it is empty. */
  collections?: ArchivedCollection[] | undefined;
}

/** `number` counts the file's records from 1. */
export type Refusal =
  | { reason: 'too-large'; mib: number }
  | { reason: 'foreign' | 'damaged' | 'newer' }
  | { reason: 'bad-record'; number: number };

/** A record that could not be read back is left out, or it would spoil the whole file. */
export function writeArchive(
  settings: object,
  all: readonly Entry[],
  collections: readonly ArchivedCollection[] = [],
): { file: Blob; leftOut: number } {
  const lines = all.filter(isEntry).map((entry) => JSON.stringify(entry));
  const head = JSON.stringify({ format: FORMAT, version: VERSION, settings }).slice(0, -1);
  const library = collections.length > 0 ? [',"collections":', JSON.stringify(collections)] : [];
  const parts = [head, `,"records":[\n${lines.join(',\n')}\n]`, ...library, '}\n'];
  return {
    file: new Blob(parts, { type: 'application/json' }),
    leftOut: all.length - lines.length,
  };
}

export async function readArchive(file: Blob): Promise<Archive | Refusal> {
  if (file.size > LARGEST_MIB * 2 ** 20) return { reason: 'too-large', mib: LARGEST_MIB };
  let text = '';
  let content: unknown;
  try {
    text = await file.text();
    content = JSON.parse(text);
  } catch {
    return { reason: text.slice(0, 100).includes(FORMAT) ? 'damaged' : 'foreign' };
  }
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.number() }), content))
    return { reason: 'foreign' };
  if (content.version > VERSION) return { reason: 'newer' };
  const whole = v.object({
    version: v.literal(VERSION),
    settings: SETTINGS,
    records: v.array(v.unknown()),
    collections: v.optional(COLLECTIONS),
  });
  const parsed = v.safeParse(whole, content, { abortEarly: true });
  if (!parsed.success) return { reason: 'damaged' };
  const { settings, records, collections } = parsed.output;
  if (records.every(isEntry)) return { settings, records, collections };
  return { reason: 'bad-record', number: records.findIndex((entry) => !isEntry(entry)) + 1 };
}
