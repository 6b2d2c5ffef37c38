// A request in the form that both the server and the module take.

import type { Routes } from './routes';
import type { ApiError } from './types';

export type RouteName = keyof Routes;
export type RequestOf<Name extends RouteName> = Routes[Name]['request'];
export type AnswerOf<Name extends RouteName> = Routes[Name]['answer'];

export interface Call {
  /** The path with its query. */
  address: string;
  /** JSON, or a file. */
  body: string | Blob | null;
  token?: string | undefined;
}

/** The page's own reasons, beside those of the server and the module. */
export type Reason = ApiError['reason'] | 'bad_link' | 'needs_server' | 'no_module' | 'too_many';

/** The answer was no. With `try_again` it may be yes in a moment. */
export class Refused extends Error {
  constructor(
    readonly reason: Reason,
    message: string,
  ) {
    super(message);
  }
}

export function callFor(name: string, sends: 'file' | 'json' | 'query', request: object): Call {
  const fields = new Map<string, unknown>(Object.entries(request));
  const take = (field: string): unknown => {
    const value = fields.get(field);
    fields.delete(field);
    return value;
  };
  const path = name.replace(/\{(\w+)\}/g, (_, field: string) =>
    encodeURIComponent(String(take(field))),
  );
  if (sends === 'json')
    return { address: `/${path}`, body: JSON.stringify(Object.fromEntries(fields)) };
  const file = take('file');
  const given = [...fields].filter(([, value]) => value !== undefined && value !== null);
  const query = new URLSearchParams(given.map(([field, value]) => [field, String(value)]));
  return {
    address: given.length > 0 ? `/${path}?${query.toString()}` : `/${path}`,
    body: file instanceof Blob ? file : null,
  };
}

/** Reads an error that the server or the module wrote. */
export function refusalIn(json: string): Refused {
  const { reason, message } = JSON.parse(json) as ApiError;
  return new Refused(reason, message);
}
