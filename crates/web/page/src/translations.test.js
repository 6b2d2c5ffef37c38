import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentResource } from '@fluent/bundle';
import { describe, expect, test } from 'vitest';

const CRATES = join(import.meta.dirname, '../../..');
/** Every catalogue whose sentences reach the page. */
const FOLDERS = [
  'web/page/src',
  'api',
  'clubs',
  'coach',
  'diagram',
  'endings',
  'library',
  'puzzles',
  'review',
  'rooms',
  'server',
  'tournaments',
];

function read(folder, tag) {
  const locales = join(CRATES, folder, 'locales');
  const text = readdirSync(locales, { recursive: true })
    .filter((name) => name.startsWith(tag) && name.endsWith('.ftl'))
    .map((name) => readFileSync(join(locales, name), 'utf8'))
    .join('');
  const messages = new Map(new FluentResource(text).body.map(({ id, value }) => [id, value]));
  expect([...messages.keys()], 'each entry parses, once').toEqual(text.match(/^[\w-]+(?= =)/gm));
  return messages;
}

/** The names of one kind that a pattern holds: `var` for arguments, `mesg` for other messages. */
function named(pattern, kind) {
  if (typeof pattern !== 'object' || pattern === null) return [];
  const own = pattern.type === kind ? [pattern.name] : [];
  return [...own, ...Object.values(pattern).flatMap((part) => named(part, kind))];
}

function argumentsOf(messages, id) {
  expect(messages.has(id), `${id} is missing`).toBe(true);
  const pattern = messages.get(id);
  return [
    ...named(pattern, 'var'),
    ...named(pattern, 'mesg').flatMap((part) => argumentsOf(messages, part)),
  ];
}

/** A language may build its sentences from other parts than English does. */
function sentences(messages) {
  const parts = [...messages.values()].flatMap((pattern) => named(pattern, 'mesg'));
  return [...messages.keys()].filter((id) => !parts.includes(id));
}

describe.each(
  FOLDERS.flatMap((folder) => [
    [folder, 'fr'],
    [folder, 'nl'],
  ]),
)('%s in %s', (folder, tag) => {
  test('has every message, no other, and asks only for arguments that it is given', () => {
    const [english, own] = [read(folder, 'en'), read(folder, tag)];
    expect(sentences(own).filter((id) => !english.has(id))).toEqual([]);
    for (const id of sentences(english)) {
      expect(argumentsOf(english, id), id).toEqual(expect.arrayContaining(argumentsOf(own, id)));
    }
  });
});
