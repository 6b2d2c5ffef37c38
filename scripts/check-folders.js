// Fails if a part of the page imports from one that comes after it, so that no circle can form.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const SOURCE = join(import.meta.dirname, '../crates/web/page/src');
/** Folders, and the files beside them. */
const ORDER = [
  ...[
    'styles',
    'locales',
    'language',
    'words',
    'random',
    'time',
    'api',
    'router',
    'storage',
    'settings',
    'offline',
  ],
  ...[
    'ui',
    'board',
    'coach',
    'export',
    'analysis',
    'ladder',
    'library',
    'learn',
    'game',
    'room',
    'club',
    'editor',
    'home',
  ],
  ...['background', 'Screen', 'App', 'main'],
];

const partOf = (path) => relative(SOURCE, path).split(sep)[0].split('.')[0];

const files = readdirSync(SOURCE, { recursive: true }).filter((name) =>
  /\.(ts|svelte)$/.test(name),
);
for (const name of files) {
  const file = join(SOURCE, name);
  const own = ORDER.indexOf(partOf(file));
  const problems = own < 0 ? ['is in no part that scripts/check-folders.js lists'] : [];
  for (const [, target] of readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']*)'/g))
    if (ORDER.indexOf(partOf(join(dirname(file), target))) > own)
      problems.push(`imports ${target}`);
  for (const problem of problems) console.error(`${name} ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
}
