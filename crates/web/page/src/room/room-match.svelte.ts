import type { Colour, GameView, Offer, RoomUpdate } from '../api/types';
import { opponent, turnOf } from '../board/pieces';
import { type Match, withMove } from '../game/match';
import { link, shareable } from '../settings.svelte';
import { t } from '../words';
import type { Room } from './room.svelte';

export const OFFERS: readonly Offer[] = ['draw', 'take_back', 'rematch'];
/** A claim that is days away is not worth a countdown. */
export const CLAIM_COUNTDOWN_MS = 60_000;

/** A room as a match at the table. */
export class RoomMatch implements Match {
  readonly premoves = true;

  constructor(
    readonly room: Room,
    readonly state: () => RoomUpdate,
  ) {}

  get id(): string {
    return this.room.id;
  }

  readonly view = $derived.by((): GameView => {
    const [{ game }, { pending }] = [this.state(), this.room];
    return pending ? withMove(game, pending.route, pending.after) : game;
  });

  get sides(): readonly Colour[] {
    const { you } = this.state();
    return you ? [you] : [];
  }

  /** The link to give a friend. It holds no seat. */
  get address(): string {
    return shareable(link(`/room/${this.id}`, { rules: this.view.rules }));
  }

  get seatFree(): boolean {
    const { white, black } = this.state().players;
    return !this.view.result && !(white.seated && black.seated);
  }

  nameOf(colour: Colour): string {
    const { players, club } = this.state();
    return players[colour].name ?? t(club ? 'former-member' : colour);
  }

  /** The side whose time is going down on the server, as far as this page can know. */
  get running(): Colour | null {
    return this.room.contact === 'down' ? null : (this.state().clock?.running ?? null);
  }

  /** The side whose turn the server was timing when it last spoke, even if an outage held it. */
  get timed(): Colour | null {
    const { clock, can_abort, club, game } = this.state();
    return clock && !can_abort && !club?.first_move && !game.result ? turnOf(game.fen) : null;
  }

  /** Whether an outage is known to hold the clocks. */
  get clocksHeld(): boolean {
    return this.timed !== null && this.running === null && this.room.contact !== 'lost';
  }

  get #clockNote(): string {
    if (this.timed === null || this.clocksHeld) return '';
    return t(this.room.contact === 'made' ? 'clock-runs' : 'clock-may-run');
  }

  get waiting(): string {
    const { you } = this.state();
    if (!you)
      return t(this.seatFree ? 'seat-is-free' : 'watching', { side: t(turnOf(this.view.fen)) });
    if (this.room.moveIsLate) return `${t('move-not-arrived')} ${this.#clockNote}`.trim();
    return this.seatFree
      ? t('awaiting-friend')
      : t('awaiting-move', { name: this.nameOf(opponent(you)) });
  }

  play(route: number[], after: string): void {
    this.room.play({ ply: this.view.plies.length, before: this.view.fen, route, after });
  }

  /** Each update brings its legal moves with it. */
  settled(): Promise<void> {
    return Promise.resolve();
  }
}
