// One tournament on a screen: how it stands, and what an organiser does to it.

import type {
  Absence,
  BoardResult,
  MemberId,
  Pair,
  TournamentBoard,
  TournamentView,
} from '../../api/types';
import { t } from '../../words';
import type { ClubSession, Live } from '../session.svelte';
import { type Outbox, outboxOf } from './outbox.svelte';
import { awaitsResult, boardsOf } from './seating';
import { nameOf } from './texts';

export class Tournament {
  readonly outbox: Outbox;
  readonly #live: Live<TournamentView>;

  /** With the changes that are still on their way. Null until known, and once it is refused. */
  readonly view = $derived.by(() => {
    const [read, { answer, unsent }] = [this.#live.value, this.outbox];
    if (!read) return null;
    const latest = answer && answer.revision > read.revision ? answer : read;
    return unsent.reduce((view, { preview }) => preview(view), latest);
  });

  constructor(
    readonly session: ClubSession,
    readonly id: string,
  ) {
    this.outbox = outboxOf(id);
    this.#live = session.live('GET tournaments/{id}', () => ({ id }));
  }

  get problem(): string | null {
    return this.#live.problem;
  }

  isSending(round: number, board: number): boolean {
    return this.outbox.has(`${round}/${board}`);
  }

  setResult(round: number, seated: TournamentBoard, result: BoardResult | null): void {
    const { board, white, black } = seated;
    const request = { id: this.id, round, board, result, pair: { white, black } };
    const enter = (it: TournamentBoard): TournamentBoard =>
      it.board === board && it.white === white && it.black === black ? { ...it, result } : it;
    this.outbox.add({
      key: `${round}/${board}`,
      about: t('tournament-result-refused', { board }),
      send: () => this.session.ask('POST tournaments/{id}/results', request),
      preview: (view) => {
        const rounds = view.rounds.map((it, index) => (index + 1 === round ? it.map(enter) : it));
        const open = boardsOf({ ...view, rounds }).filter(awaitsResult);
        const started = view.started || (round === view.round && result !== null);
        return { ...view, rounds, started, open_boards: open.length };
      },
    });
  }

  setAbsence(round: number, member: MemberId, absence: Absence | null): void {
    const request = { id: this.id, round, member, absence };
    this.outbox.add({
      key: `${round}/${member}`,
      about: t('tournament-absence-refused', { name: this.view ? nameOf(this.view, member) : '' }),
      send: () => this.session.ask('POST tournaments/{id}/absences', request),
      preview: (view) => ({
        ...view,
        players: view.players.map((player) => {
          if (player.member !== member) return player;
          const others = Object.entries(player.absences).filter(([key]) => Number(key) !== round);
          const absences = { ...Object.fromEntries(others), ...(absence && { [round]: absence }) };
          return { ...player, absences };
        }),
      }),
    });
  }

  pair(round: number): Promise<void> {
    const request = { id: this.id, round, draft: true };
    return this.#hear(this.session.ask('POST tournaments/{id}/rounds', request));
  }

  start(round: number): Promise<void> {
    return this.#hear(this.session.ask('POST tournaments/{id}/rounds', { id: this.id, round }));
  }

  unpair(round: number): Promise<void> {
    const request = { id: this.id, round };
    return this.#hear(this.session.ask('POST tournaments/{id}/rounds/unpair', request));
  }

  pairByHand(round: number, boards: Pair[], waivesRules: boolean): Promise<void> {
    const request = { id: this.id, round, boards, waive_rules: waivesRules };
    return this.#hear(this.session.ask('POST tournaments/{id}/rounds/by-hand', request));
  }

  enter(member: MemberId): Promise<void> {
    return this.#hear(this.session.ask('POST tournaments/{id}/entries', { id: this.id, member }));
  }

  withdraw(member: MemberId): Promise<void> {
    const request = { id: this.id, member };
    return this.#hear(this.session.ask('POST tournaments/{id}/withdrawals', request));
  }

  finish(): Promise<void> {
    return this.#hear(this.session.ask('POST tournaments/{id}/finish', { id: this.id }));
  }

  rename(name: string): Promise<void> {
    return this.#hear(this.session.ask('POST tournaments/{id}/name', { id: this.id, name }));
  }

  async #hear(answer: Promise<TournamentView>): Promise<void> {
    this.outbox.hear(await answer);
  }
}

export type Tab = 'cross' | 'pairings' | 'players' | 'standings';

/** What each part of a tournament's screen is given. */
export interface TournamentProps {
  tournament: Tournament;
  view: TournamentView;
}
