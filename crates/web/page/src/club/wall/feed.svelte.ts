// What the wall shows, kept up to date by asking: a wall link holds no socket.

import { Refused } from '../../api/call';
import type { ClubView, TournamentSummary, TournamentView } from '../../api/types';
import { askClub, type ClubKey } from '../ask';
import { followed } from './slides';

export class WallFeed {
  club = $state.raw<ClubView | null>(null);
  tournaments = $state.raw<TournamentSummary[]>([]);
  view = $state.raw<TournamentView | null>(null);
  /** When the server last answered, while it does not. */
  lostAt = $state<number | null>(null);
  /** Why the link no longer opens the wall. */
  refusal = $state.raw<Refused | null>(null);
  #heardAt = Date.now();
  #failures = 0;
  /** The revision and the choice that are shown. */
  #shown = '';

  constructor(readonly key: ClubKey) {}

  async look(chosen: string | null, signal: AbortSignal): Promise<void> {
    let isOfClub = true;
    try {
      const club = await askClub(this.key, 'GET clubs/{club}', {}, signal);
      isOfClub = false;
      const wanted = `${club.revision} ${chosen ?? ''}`;
      if (wanted !== this.#shown) await this.#read(chosen, signal);
      this.club = club;
      this.#shown = wanted;
      this.#heardAt = Date.now();
      this.#failures = 0;
      this.lostAt = this.refusal = null;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#failures += 1;
      if (isOfClub && error.reason === 'not_of_this_club') this.#refuse(error);
      // One failure may be a blink of the network, or a tournament that was just deleted.
      else if (this.#failures === 1) return;
      else if (error.reason === 'try_again') this.lostAt = this.#heardAt;
      else this.#refuse(error);
    }
  }

  async #read(chosen: string | null, signal: AbortSignal): Promise<void> {
    const all = await askClub(this.key, 'GET clubs/{club}/tournaments', {}, signal);
    const id = followed(all, chosen, this.view?.id);
    this.view = id ? await askClub(this.key, 'GET tournaments/{id}', { id }, signal) : null;
    this.tournaments = all;
  }

  #refuse(refusal: Refused): void {
    this.refusal = refusal;
    this.view = this.club = this.lostAt = null;
    this.#shown = '';
  }
}
