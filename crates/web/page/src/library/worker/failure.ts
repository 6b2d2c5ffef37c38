/** `query` comes with the module's sentence. After `crashed` the worker is unfit for more. */
export type FailureKind = 'query' | 'storage' | 'no-space' | 'full' | 'file' | 'gone' | 'crashed';

export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    message = '',
  ) {
    super(message);
  }
}

/** With as many, the index takes about 250 MB. */
export const MOST_GAMES = 250_000;
