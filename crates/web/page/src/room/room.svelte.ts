import type { ChatLineView, Command, RoomUpdate, ServerMessage } from '../api/types';
import { piecesOf, written } from '../board/pieces';
import { randomHex } from '../random';
import { t } from '../words';
import { loadSeat, type PendingMove, saveSeat } from './seats';
import { RoomSocket } from './socket';

const RESEND_MS = 1000;
/** Refusals that time alone will mend. */
const PASSING = ['try_again', 'too_many_messages'];

/** This browser's copy of a room, kept in step over a WebSocket. */
export class Room {
  /** The latest update, with every ply and not only the new ones. */
  state = $state.raw<RoomUpdate | null>(null);
  /** When that came, by `performance.now()`: its clocks run from then. */
  receivedAt = $state(0);
  chat = $state.raw<ChatLineView[]>([]);
  pending = $state.raw<PendingMove | null>(null);
  /** The latest refusal. A new object each time. */
  refusal = $state.raw<{ message: string } | null>(null);
  /** Why the room cannot be shown at all. */
  problem = $state<string | null>(null);

  #token: string | null;
  #greeted = false;
  /** Chat lines that have yet to come back. Their ids make it safe to send them again. */
  #unheard: Extract<Command, { type: 'chat' }>[] = [];
  #resend: ReturnType<typeof setTimeout> | undefined;
  readonly #socket: RoomSocket;

  /** `offered` is a token from a link. It replaces the stored one only once the server takes it. */
  constructor(
    readonly id: string,
    offered: string | null,
  ) {
    const seat = loadSeat(id);
    this.#token = offered ?? seat?.token ?? null;
    this.pending = seat?.pending ?? null;
    this.#socket = new RoomSocket(id, {
      hello: () => {
        this.#greeted = false;
        return { type: 'hello', token: this.#token, since: this.state?.seq ?? null };
      },
      receive: (message) => this.#receive(message),
    });
  }

  get token(): string | null {
    return this.#token;
  }

  /** Takes up a seat that this browser has come by, in this tab or another. */
  sitDown(): void {
    const seat = loadSeat(this.id);
    if (!seat?.colour || this.state?.you) return;
    this.#token = seat.token;
    this.#socket.reconnect();
  }

  /** Whether the command could be sent. */
  send(command: Command): boolean {
    const sent = this.#greeted && this.#socket.send(command);
    if (!sent) this.refusal = { message: t('unreachable') };
    return sent;
  }

  say(text: string): boolean {
    const line = { type: 'chat', text, id: parseInt(randomHex(4), 16) } as const;
    const sent = this.send(line);
    if (sent) this.#unheard.push(line);
    return sent;
  }

  /** The move is kept, through reloads too, and sent until the server has answered it. */
  play(move: PendingMove): void {
    this.pending = move;
    this.#storeSeat();
    this.#sendPending();
  }

  close(): void {
    clearTimeout(this.#resend);
    this.#socket.close();
  }

  #sendPending(): void {
    if (!this.pending || !this.#greeted) return;
    const { ply, before, route } = this.pending;
    this.#socket.send({ type: 'move', ply, move: written(piecesOf(before), route) });
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'room') this.#update(message);
    if (message.type !== 'refused') return;
    if (message.command === 'hello') {
      this.#helloRefused(message.reason, message.message);
      return;
    }
    if (message.reason === 'silent') return;
    if (message.command === 'chat') this.#unheard.shift();
    if (message.command === 'move' && PASSING.includes(message.reason)) {
      this.#resend = setTimeout(() => this.#sendPending(), RESEND_MS);
    } else if (message.command === 'move') {
      this.pending = null;
      this.#storeSeat();
    }
    this.refusal = { message: message.message };
  }

  #helloRefused(reason: string, message: string): void {
    if (reason === 'no_such_room') {
      this.problem = message;
      this.close();
    } else if (reason === 'unknown_token') {
      const seat = loadSeat(this.id);
      const stored = seat?.token === this.#token;
      // A join that never went through leaves a token behind, which is nobody's mistake.
      if (!stored || seat.colour) this.refusal = { message: t('seat-refused') };
      this.#token = stored ? null : (seat?.token ?? null);
      this.#socket.reconnect();
    }
  }

  #update(update: RoomUpdate): void {
    const { game, chat } = update;
    const known = this.state?.game.plies ?? [];
    if (game.first_ply > known.length) {
      // The server's history is not the one seen here, as after a restore from a backup.
      this.state = null;
      this.#socket.reconnect();
      return;
    }
    const plies = [...known.slice(0, game.first_ply), ...game.plies];
    this.state = { ...update, game: { ...game, plies, first_ply: 0 } };
    this.receivedAt = performance.now();
    if (chat) {
      const lines = [...this.chat.slice(0, chat.first_line), ...chat.lines];
      const own = lines.slice(this.chat.length).filter(({ by }) => by === update.you);
      this.#unheard = this.#unheard.filter((line) => !own.some(({ text }) => text === line.text));
      this.chat = lines;
    }

    const open = this.pending?.ply === plies.length && this.pending.before === game.fen;
    const answered = this.pending !== null && (!open || game.result !== null || !update.you);
    if (answered) this.pending = null;
    if (answered || !this.#greeted) this.#storeSeat();
    if (!this.#greeted) {
      this.#greeted = true;
      this.#sendPending();
      for (const line of this.#unheard) this.#socket.send(line);
    }
  }

  #storeSeat(): void {
    const colour = this.state?.you;
    if (colour && this.#token)
      saveSeat({ id: this.id, token: this.#token, colour, pending: this.pending });
  }
}
