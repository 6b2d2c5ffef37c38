import { untrack } from 'svelte';
import { ask, askWithRetry } from '../../api/client.svelte';
import type { PdnGameInput } from '../../api/types';
import { remembered, route } from '../../router.svelte';
import { link } from '../../settings.svelte';
import type { Study } from '../study.svelte';
import { holdsGame, type Query, sharedAddress, withCode } from './addresses';
import { readPlace, writePlace } from './place';

/** Safari refuses a page that changes its address at every key. */
const ADDRESS_WAIT_MS = 200;

/** Keeps a study's game and move in the page's own address, so that a copy of it opens anywhere. */
export class GameLink {
  /** The address that was followed here, if this browser keeps another version of its game. */
  otherVersion = $state<string | null>(null);
  /** Null for a game that is too long, and undefined until it is known. */
  #code = $state<string | null>();
  readonly #study: Study;
  readonly #showing: () => Query;

  constructor(study: Study, showing: () => Query) {
    this.#study = study;
    this.#showing = showing;
    // After a reload or Back, what the browser keeps is newer than the address.
    const visited = remembered<boolean>('visited', false);
    let followed = !visited.value && holdsGame(location.href) ? location.href : null;
    const place = visited.value ? null : readPlace(route.query.get('at') ?? '');
    if (place) study.go(study.root.at(place));
    visited.value = true;

    $effect(() => {
      const [game, leaving] = [this.#game, new AbortController()];
      const write = async (): Promise<void> => {
        const written = await askWithRetry('pdn/link/write', game, leaving.signal).catch(() => ({
          code: null,
        }));
        if (!written) return;
        this.#code = written.code;
        if (followed && !followed.includes(`=${written.code ?? ' '}`)) this.otherVersion = followed;
        followed = null;
      };
      const wait = untrack(() => this.#code) === undefined ? 0 : ADDRESS_WAIT_MS;
      const timer = setTimeout(() => void write(), wait);
      return () => {
        clearTimeout(timer);
        leaving.abort();
      };
    });

    $effect(() => {
      const [query, code] = [this.#query, this.#code];
      if (code === undefined) return;
      const timer = setTimeout(() => {
        const all = { ...Object.fromEntries(route.query), game: null, ...query };
        route.rename(withCode(link(`/${route.parts.join('/')}`, all), code));
      }, ADDRESS_WAIT_MS);
      return () => clearTimeout(timer);
    });
  }

  get #game(): PdnGameInput {
    const { game, sheet } = this.#study.document;
    return { ...game, sheet };
  }

  get #query(): Query {
    const { rules, current } = this.#study;
    return { rules, ...this.#showing(), at: writePlace(current.place) };
  }

  /** An address to send. */
  async share(): Promise<string> {
    const query = this.#query;
    return sharedAddress(query, (await ask('pdn/link/write', this.#game)).code);
  }
}
