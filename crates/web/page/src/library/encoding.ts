import { Refused } from '../api/client.svelte';
import { t } from '../words';

const SLICE_BYTES = 1 << 20;
const MARKS = { 'utf-8': '239,187,191', 'utf-16le': '255,254', 'utf-16be': '254,255' };

async function bytesOf(slice: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await slice.arrayBuffer());
  } catch {
    throw new Refused('no_game', t('library-failed-file'));
  }
}

/** What a byte-order mark says, or else `chosen`. Null if some bytes are not of that encoding. */
export async function encodingOf(file: Blob, chosen = 'utf-8'): Promise<string | null> {
  const start = (await bytesOf(file.slice(0, 3))).join();
  const encoding = Object.entries(MARKS).find(([, mark]) => start.startsWith(mark))?.[0] ?? chosen;
  const decoder = new TextDecoder(encoding, { fatal: true });
  for (let offset = 0; offset < file.size; offset += SLICE_BYTES) {
    const bytes = await bytesOf(file.slice(offset, offset + SLICE_BYTES));
    let text;
    try {
      text = decoder.decode(bytes, { stream: offset + SLICE_BYTES < file.size });
    } catch {
      if (!bytes.includes(0)) return null;
    }
    // No text has these, and an archive or another program's database soon does.
    if (text === undefined || (offset === 0 && text.trimEnd().replace(/\0+$/, '').includes('\0')))
      throw new Refused('no_game', t('import-not-text'));
  }
  return encoding;
}
