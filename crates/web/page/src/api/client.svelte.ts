// Asks the module, and the server only for what it alone has, or until the module has loaded.

import { t } from '../words';
import { type AnswerOf, type Call, callFor, Refused, type RequestOf, type RouteName } from './call';
import { host } from './host.svelte';
import { either } from './lifetime';
import { type ApiModule, loadedModule, loadModule } from './module';
import { hasServer } from './place';
import { ROUTES } from './routes';
import { askServer } from './server';
import type { Cost } from './types';

export { Refused };

/** `waiting` counts the requests and sockets that have failed and are being tried again. */
export const connection = $state({ waiting: 0 });

/** How long a request that the server failed waits for the module to load. */
const MODULE_WAIT_MS = 10_000;
/** A little more than the longest analysis. */
const TABLES_WAIT_MS = 7000;

/** How long to wait after a number of failures in a row. */
export function backoff(failures: number): number {
  return Math.min(2000, 250 * 2 ** failures) * (0.75 + Math.random() / 2);
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export function messageOf(error: unknown): string {
  if (error instanceof Refused) return error.message;
  throw error;
}

function isRefusal(error: unknown, reason: Refused['reason']): boolean {
  return error instanceof Refused && error.reason === reason;
}

/** One try, for what the person can simply ask again. */
export async function ask<Name extends RouteName>(
  name: Name,
  request: RequestOf<Name>,
  signal = new AbortController().signal,
): Promise<AnswerOf<Name>> {
  const { cost, gives, sends } = ROUTES[name];
  const call = callFor(name, sends, request);
  const text = await (cost === null ? askServer(call, signal) : askEither(call, cost, signal));
  // The route table that gives this type is the one that wrote the answer.
  return (gives === 'json' ? JSON.parse(text) : text) as AnswerOf<Name>;
}

async function askEither(call: Call, cost: Cost, signal: AbortSignal): Promise<string> {
  if (loadedModule) return askModule(loadedModule, call, cost, signal);
  if (!hasServer) {
    const module = await loadModule();
    if (!module) throw new Refused('no_module', t('no-module'));
    return askModule(module, call, cost, signal);
  }
  const overtaken = new AbortController();
  void loadModule().then((module) => module && overtaken.abort());
  try {
    return await askServer(call, either(signal, overtaken.signal));
  } catch (error) {
    if (!isRefusal(error, 'try_again') || signal.aborted) throw error;
    const module = await Promise.race([loadModule(), pause(MODULE_WAIT_MS)]);
    if (!module) throw error;
    return askModule(module, call, cost, signal);
  }
}

/** The module has no endgame tables, so it leaves their positions to a server that answers. */
async function askModule(
  module: ApiModule,
  call: Call,
  cost: Cost,
  signal: AbortSignal,
): Promise<string> {
  try {
    return await module.ask(call, cost, signal, host.table_pieces);
  } catch (error) {
    if (isRefusal(error, 'no_module') && hasServer && !signal.aborted)
      return askServer(call, signal);
    if (!isRefusal(error, 'needs_tables')) throw error;
  }
  try {
    return await askServer(call, either(signal, AbortSignal.timeout(TABLES_WAIT_MS)));
  } catch {
    if (!signal.aborted) host.table_pieces = 0;
    return module.ask(call, cost, signal);
  }
}

export function askWithRetry<Name extends RouteName>(
  name: Name,
  request: RequestOf<Name>,
  signal: AbortSignal,
): Promise<AnswerOf<Name> | null> {
  return withRetry(() => ask(name, request, signal), signal);
}

/** Tries until there is an answer. Gives null if `signal` calls it off first. */
export async function withRetry<T>(
  asking: () => Promise<T>,
  signal: AbortSignal,
): Promise<T | null> {
  let failures = 0;
  const calledOff = (): boolean => signal.aborted;
  try {
    while (!calledOff()) {
      try {
        const answer = await asking();
        return calledOff() ? null : answer;
      } catch (error) {
        if (calledOff()) break;
        if (!isRefusal(error, 'try_again')) throw error;
        if (failures === 0) connection.waiting += 1;
        await pause(backoff(failures++));
      }
    }
    return null;
  } finally {
    if (failures > 0) connection.waiting -= 1;
  }
}
