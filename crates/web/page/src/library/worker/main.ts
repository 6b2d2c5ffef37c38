// The library's worker. The first message brings the module, and each later one an operation.

import { CHANNEL } from '../../storage/library';
import { Failure, type FailureKind } from './failure';
import { Games } from './games';
import { IndexModule } from './module';
import { Operations } from './operations';

export interface Call {
  name: keyof Operations;
  args: unknown[];
  language: number;
}

export type Reply = { value: unknown } | { failure: FailureKind; message: string };

let module: IndexModule;
let operations: Operations;
/** One at a time, so the replies come in the order of the calls. */
let queue = Promise.resolve();

function kindOf(error: unknown): FailureKind {
  if (error instanceof Failure) return error.kind;
  if (!(error instanceof DOMException)) return 'crashed';
  return error.name === 'QuotaExceededError' ? 'no-space' : 'storage';
}

async function answer({ name, args, language }: Call): Promise<Reply> {
  try {
    module.language = language;
    const all = operations as Record<keyof Operations, (...args: unknown[]) => Promise<unknown>>;
    return { value: await all[name](...args) };
  } catch (error) {
    return { failure: kindOf(error), message: error instanceof Error ? error.message : '' };
  }
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if ('name' in data) queue = queue.then(() => answer(data)).then(postMessage);
  else {
    const tabs = new BroadcastChannel(CHANNEL);
    module = new IndexModule(data);
    operations = new Operations(new Games(module), () => tabs.postMessage(null));
  }
};
