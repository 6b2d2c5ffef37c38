import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readArchive, writeArchive } from './archive';
import { KINDS } from './merge';
import { recordsIn } from './version-1';

const E2E = join(import.meta.dirname, '../../../../../e2e');
const fixture = (name) => JSON.parse(readFileSync(join(E2E, name), 'utf8'));
const { file } = fixture('version-2.json');
const read = (content) => readArchive(new Blob([JSON.stringify(content)]));

test('a file of version 2 has every kind of record, and is read whole', async () => {
  expect(new Set(file.records.map(({ kind }) => kind))).toEqual(new Set(KINDS));
  expect(await read(file)).toEqual({ settings: file.settings, records: file.records });
});

test('all that version 1 stored can be exported and read back', async () => {
  const records = Object.entries(fixture('version-1.json')).flatMap(([key, text]) =>
    recordsIn(key.replace('damier.', ''), JSON.parse(text).value),
  );
  expect(records).toHaveLength(12);
  expect(await readArchive(writeArchive({}, records).file)).toEqual({ settings: {}, records });
});

test('a damaged record does not spoil an export', async () => {
  const written = writeArchive({}, [{ kind: 'game', id: 'a', value: {} }, ...file.records]);
  expect(written.leftOut).toBe(1);
  expect((await readArchive(written.file)).records).toEqual(file.records);
});

test('the library goes along, and a damaged collection refuses the file', async () => {
  const collections = [{ id: 'a', name: 'Club', games: [{ id: 'b-0', pdn: '32-28 *' }] }];
  expect((await readArchive(writeArchive({}, [], collections).file)).collections).toEqual(
    collections,
  );
  for (const wrong of damaged(collections))
    expect(await read({ ...file, collections: wrong })).toEqual({ reason: 'damaged' });
});

/** Copies of a value, each with one part of another type. */
function* damaged(value) {
  yield typeof value === 'object' && value !== null ? 7 : [[]];
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value))
    for (const wrong of damaged(part))
      yield Object.assign(structuredClone(value), { [key]: wrong });
}

test('a record with any part of the wrong type is refused', async () => {
  for (const record of file.records) {
    for (const wrong of damaged(record)) {
      const answer = await read({ ...file, records: [wrong] });
      expect(answer, JSON.stringify(wrong)).toEqual({ reason: 'bad-record', number: 1 });
    }
  }
});

test('a record under another id, and a setting that does not exist, are refused', async () => {
  const game = file.records.find(({ kind }) => kind === 'game');
  expect((await read({ ...file, records: [{ ...game, id: 'b' }] })).reason).toBe('bad-record');
  expect(await read({ ...file, settings: { language: 'la' } })).toEqual({ reason: 'damaged' });
});
