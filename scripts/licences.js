// Fails unless all that goes into the binary, its page and the page's module has a permissive
// licence. With --notices, prints them.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import satisfies from 'spdx-satisfies';

const ALLOWED = [
  'MIT',
  'Apache-2.0',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'ISC',
  'Zlib',
  'Unicode-3.0',
  'OFL-1.1',
];
/** Under MPL-2.0, which asks only that its own unchanged source can be had. */
const EXCEPTIONS = ['option-ext'];
const PAGE = join(import.meta.dirname, '../crates/web/page');
/** What the built page holds. Svelte's runtime is in it, though npm calls it a tool. */
const BUNDLED = ['svelte', 'esm-env'];

const cargo = (...args) =>
  execFileSync('cargo', [...args, '--locked'], { maxBuffer: 1 << 28 }).toString();

/** The crates that are linked into one of ours, when it is built for a target. */
function crates(root, target) {
  const tree = cargo(
    'tree',
    '-p',
    root,
    '--target',
    target,
    '-e=normal,no-proc-macro',
    '--prefix=none',
  );
  const linked = tree.split('\n');
  const { packages } = JSON.parse(
    cargo('metadata', '--format-version=1', '--filter-platform', target),
  );
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

function modules() {
  const manifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const names = [...Object.keys(manifest(PAGE).dependencies), ...BUNDLED];
  return names
    .map((name) => join(PAGE, 'node_modules', name))
    .map((folder) => ({ ...manifest(folder), folder }));
}

function notice({ name, version, license, repository, folder }) {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(file.name),
  );
  const texts = files.map((file) => readFileSync(join(folder, file.name), 'utf8'));
  return [`======== ${name} ${version}: ${license}`, repository?.url ?? repository, ...texts].join(
    '\n\n',
  );
}

const host = execFileSync('rustc', ['--print', 'host-tuple']).toString().trim();
const parts = [
  ...crates('damier', host),
  ...crates('damier-browser', 'wasm32-unknown-unknown'),
  ...crates('damier-library-browser', 'wasm32-unknown-unknown'),
  ...modules(),
];
const all = [...new Map(parts.map((part) => [part.folder, part])).values()];
// Older crates write "MIT/Apache-2.0" for a choice.
const refused = all
  .filter(({ name }) => !EXCEPTIONS.includes(name))
  .filter(({ license }) => !license || !satisfies(license.replace(/ ?\/ ?/g, ' OR '), ALLOWED));
for (const { name, license } of refused) console.error(`${name}: ${license} is not allowed`);
process.exitCode = Number(refused.length > 0);
console.log(
  process.argv.includes('--notices')
    ? all.map(notice).join('\n\n')
    : `${all.length} licences checked`,
);
