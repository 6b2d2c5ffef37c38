// The API as WebAssembly, in workers, so that the page never waits for it.

import { language } from '../language.svelte';
import { t } from '../words';
import { type Call, refusalIn, Refused } from './call';
import type { Cost } from './types';
import ModuleWorker from './worker?worker&inline';
import { WorkerPool } from './worker-pool';

/** Two for a review, and one so that a game or an analysis need not wait for it. */
const THINKING_WORKERS = 3;

/** None in a build without WebAssembly's target. */
const [URL] = Object.values(
  import.meta.glob<string>('../../module/damier.wasm', {
    query: '?url',
    import: 'default',
    eager: true,
  }),
);

const FILE_URLS = import.meta.glob<string>('../../module/data/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The data files that the module has asked for. */
const files = new Map<string, Blob>();

export class ApiModule {
  readonly #quick: WorkerPool;
  readonly #thinking: WorkerPool;

  constructor(compiled: WebAssembly.Module) {
    const start = (): Worker => {
      const worker = new ModuleWorker();
      worker.postMessage(compiled);
      return worker;
    };
    this.#quick = new WorkerPool(start, { size: 1, interrupts: false });
    this.#thinking = new WorkerPool(start, { size: THINKING_WORKERS, interrupts: true });
  }

  /** A search among `piecesInRemoteTables` pieces or fewer is refused as `needs_tables`. */
  async ask(
    { address, body }: Call,
    cost: Cost,
    signal: AbortSignal,
    piecesInRemoteTables = 0,
  ): Promise<string> {
    const head = JSON.stringify({
      address,
      language: language.tag,
      seed: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),
      pieces_in_remote_tables: piecesInRemoteTables,
    });
    const isLong = cost === 'move' || cost === 'study' || body instanceof Blob;
    const pool = isLong ? this.#thinking : this.#quick;
    const request = { head, body: body ?? '', files };
    let answer = await pool.run(request, signal);
    while (answer?.outcome === 'needs_file') {
      files.set(answer.text, await fetchFile(answer.text));
      answer = await pool.run(request, signal);
    }
    if (answer?.outcome === 'granted') return answer.text;
    if (answer?.outcome === 'refused') throw refusalIn(answer.text);
    throw new Refused('no_module', t('module-failed'));
  }
}

let loading: Promise<ApiModule | null> | null = null;
/** Null until it has loaded. */
export let loadedModule: ApiModule | null = null;

/** Null where it cannot be had. A download that failed is tried again at the next call. */
export function loadModule(): Promise<ApiModule | null> {
  return (loading ??= load());
}

async function load(): Promise<ApiModule | null> {
  if (URL === undefined || typeof WebAssembly === 'undefined') return null;
  const bytes = await download(URL).catch(() => (loading = null));
  if (!bytes) return null;
  try {
    const module = new ApiModule(await WebAssembly.compile(bytes));
    await module.ask({ address: '/game', body: '{}' }, 'quick', new AbortController().signal);
    return (loadedModule = module);
  } catch {
    // Safari before 16.4 has no SIMD.
    return null;
  }
}

async function fetchFile(name: string): Promise<Blob> {
  try {
    return new Blob([await download(FILE_URLS[`../../module/data/${name}`] ?? name)]);
  } catch {
    throw new Refused('try_again', t('unreachable'));
  }
}

/** As bytes, since not every file server names WebAssembly's media type. */
export async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
}
