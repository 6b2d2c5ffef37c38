// One person's visit to a club: asks with their token, and keeps what is in view up to date.

import { untrack } from 'svelte';
import { messageOf, withRetry } from '../api/client.svelte';
import {
  askClub,
  type ClubAnswer,
  type ClubKey,
  type ClubRequest,
  type ClubRouteName,
} from './ask';
import { type ClubConnection, connectionOf } from './connection.svelte';

export interface Live<T> {
  /** Null until the first answer. */
  value: T | null;
  /** Why the server refused, if it did. */
  problem: string | null;
}

export class ClubSession {
  /** Counts the changes to the club that this page has made or heard of. */
  changes = $state(0);
  readonly connection: ClubConnection;

  constructor(readonly key: ClubKey) {
    this.connection = connectionOf(key);
  }

  /** Hears of the club's changes, for as long as the calling component lives. */
  follow(): void {
    $effect(() => untrack(() => this.connection.listen(() => (this.changes += 1))));
  }

  /** One try. After a POST, whatever is `live` is asked for again. */
  async ask<Name extends ClubRouteName>(
    name: Name,
    request: ClubRequest<Name>,
  ): Promise<ClubAnswer<Name>> {
    try {
      return await askClub(this.key, name, request);
    } finally {
      if (name.startsWith('POST')) this.changes += 1;
    }
  }

  /** An answer that follows the club's changes, for as long as the calling component lives. */
  live<Name extends ClubRouteName>(
    name: Name,
    request: () => ClubRequest<Name>,
  ): Live<ClubAnswer<Name>> {
    this.follow();
    let value = $state.raw<ClubAnswer<Name> | null>(null);
    let problem = $state<string | null>(null);
    const follow = async (fields: ClubRequest<Name>, signal: AbortSignal): Promise<void> => {
      try {
        const answer = await withRetry(() => askClub(this.key, name, fields, signal), signal);
        if (answer !== null) [value, problem] = [answer, null];
      } catch (error) {
        [value, problem] = [null, messageOf(error)];
      }
    };
    // One request at a time, so that on a slow network many changes do not starve the page.
    let answered = $state(-1);
    $effect(() => {
      const [fields, lifetime] = [request(), new AbortController()];
      let isAsking = false;
      answered = -1;
      $effect(() => {
        const { changes } = this;
        if (answered === changes || isAsking) return;
        isAsking = true;
        void untrack(() => follow(fields, lifetime.signal)).then(() => {
          isAsking = false;
          if (!lifetime.signal.aborted) answered = changes;
        });
      });
      return () => lifetime.abort();
    });
    return {
      get value() {
        return value;
      },
      get problem() {
        return problem;
      },
    };
  }
}
