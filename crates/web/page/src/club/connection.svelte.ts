// A club's socket. It outlasts a screen, so that going from one to the next is no leaving.

import { SvelteMap } from 'svelte/reactivity';
import type { Challenge, ClubGame, ClubUpdate, ServerMessage } from '../api/types';
import { Socket } from '../room/socket';
import type { ClubKey } from './ask';

/** How long the socket waits for the next screen. */
const LINGER_MS = 3000;
/**
 * Each of the club's sockets adds this to the pause between two rounds of requests. A round has
 * three at most, and one address may send 200 a second.
 */
const PAUSE_PER_SOCKET_MS = 15;

export class ClubConnection {
  /** This member's games that go on, the newest first. */
  games = $state.raw<ClubGame[]>([]);
  challenges = $state.raw<Challenge[]>([]);
  /** The name of each member who is here, by id. */
  readonly here = new SvelteMap<string, string>();

  #socket: Socket | null = null;
  #listeners: (() => void)[] = [];
  #revision: number | null = null;
  #isFirstMessage = true;
  #linger: ReturnType<typeof setTimeout> | undefined;
  #isAnnouncing = false;
  #quietUntil = 0;

  constructor(readonly key: ClubKey) {}

  /** Calls back whenever the club has changed, until the function that it gives is called. */
  listen(changed: () => void): () => void {
    clearTimeout(this.#linger);
    this.#listeners.push(changed);
    this.#socket ??= new Socket(`clubs/${encodeURIComponent(this.key.club)}`, {
      hello: () => {
        this.#isFirstMessage = true;
        return { type: 'hello', token: this.key.token };
      },
      receive: (message) => this.#receive(message),
    });
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== changed);
      if (this.#listeners.length === 0) this.#linger = setTimeout(() => this.#close(), LINGER_MS);
    };
  }

  #close(): void {
    this.#socket?.close();
    this.#socket = null;
    this.#revision = null;
    this.games = [];
    this.challenges = [];
    this.here.clear();
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'club') this.#update(message);
    if (message.type === 'refused' && message.reason === 'not_of_this_club') {
      this.#close();
      // Whatever is asked again is refused too, and says why.
      this.#announce(0);
    }
  }

  #update({ revision, sockets, games, challenges, came, left }: ClubUpdate): void {
    if (this.#isFirstMessage) this.here.clear();
    this.#isFirstMessage = false;
    for (const id of left) this.here.delete(id);
    for (const { id, name } of came) this.here.set(id, name ?? '');
    if (revision === this.#revision) return;
    this.#revision = revision;
    this.games = games;
    this.challenges = challenges;
    this.#announce(sockets * PAUSE_PER_SOCKET_MS);
  }

  /** At once after a quiet spell. A hall behind one address must not ask faster than it may. */
  #announce(pause: number): void {
    if (this.#isAnnouncing) return;
    this.#isAnnouncing = true;
    const tell = (): void => {
      this.#isAnnouncing = false;
      this.#quietUntil = performance.now() + pause;
      for (const changed of this.#listeners) changed();
    };
    setTimeout(tell, this.#quietUntil - performance.now());
  }
}

let latest: ClubConnection | null = null;

/** A tab shows one club to one person at a time. */
export function connectionOf({ club, token }: ClubKey): ClubConnection {
  if (latest?.key.club !== club || latest.key.token !== token)
    latest = new ClubConnection({ club, token });
  return latest;
}
