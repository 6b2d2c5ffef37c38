// Asks the library's worker, which starts on first use.

import { Refused } from '../api/client.svelte';
import { download } from '../api/module';
import { language, LANGUAGE_TAGS } from '../language.svelte';
import { CHANNEL } from '../storage/library';
import { t } from '../words';
import { MOST_GAMES } from './worker/failure';
import type { Call, Reply } from './worker/main';
import LibraryWorker from './worker/main?worker&inline';
import type { Operations } from './worker/operations';

/** None in a build without WebAssembly's target. */
const [ADDRESS] = Object.values(
  import.meta.glob<string>('../../module/library.wasm', {
    query: '?url',
    import: 'default',
    eager: true,
  }),
);

/** Goes up whenever this tab or another has changed the library. */
export const changes = $state({ count: 0 });
new BroadcastChannel(CHANNEL).onmessage = () => (changes.count += 1);

let starting: Promise<Worker> | null = null;
const waiting: ((reply: Reply) => void)[] = [];

async function start(): Promise<Worker> {
  const unavailable = new Refused('no_module', t('library-no-module'));
  if (ADDRESS === undefined || typeof WebAssembly === 'undefined') throw unavailable;
  const bytes = await download(ADDRESS).catch(() => {
    starting = null;
    throw new Refused('try_again', t('library-not-loaded'));
  });
  const compiled = await WebAssembly.compile(bytes).catch(() => Promise.reject(unavailable));
  const worker = new LibraryWorker();
  const end = (): void => {
    worker.terminate();
    starting = null;
    for (const finish of waiting.splice(0)) finish({ failure: 'crashed', message: '' });
  };
  worker.onerror = end;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if ('failure' in data && data.failure === 'crashed') end();
    else waiting.shift()?.(data);
  };
  worker.postMessage(compiled);
  return worker;
}

export async function library<Name extends keyof Operations>(
  name: Name,
  ...args: Parameters<Operations[Name]>
): Promise<Awaited<ReturnType<Operations[Name]>>> {
  const worker = await (starting ??= start());
  const reply = await new Promise<Reply>((finish) => {
    const call: Call = { name, args, language: LANGUAGE_TAGS.indexOf(language.tag) };
    worker.postMessage(call);
    waiting.push(finish);
  });
  if ('value' in reply) return reply.value as Awaited<ReturnType<Operations[Name]>>;
  if (reply.failure === 'query') throw new Refused('bad_fen', reply.message);
  throw new Refused('no_module', t(`library-failed-${reply.failure}`, { most: MOST_GAMES }));
}
