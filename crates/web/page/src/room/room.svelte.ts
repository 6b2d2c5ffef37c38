import { askServer } from '../api/server';
import type { ChatLineView, CommandRequest, RoomUpdate, ServerMessage } from '../api/types';
import { piecesOf, written } from '../board/pieces';
import type { Notice } from '../coach/notice';
import { randomHex } from '../random';
import { t } from '../words';
import { type PendingMove, type SavedSeat, saveSeat, seatsIn } from './seats';
import { type Contact, Socket } from './socket';

const RESEND_MS = 1000;
/** A move that has had no answer for this long is said not to have arrived. */
const LATE_MS = 1000;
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
  contact = $state<Contact>('made');
  /** When the server was heard to be down, by `performance.now()`: its clocks stand from then. */
  downSince = $state<number | null>(null);
  /** A line of chat that was refused, to be given back to its writer. */
  refusedLine = $state<string | null>(null);
  erasure = $state<'asked' | 'done' | 'refused' | null>(null);
  /** The latest refusal. A new object each time. */
  refusal = $state.raw<Notice | null>(null);
  /** Why the room cannot be shown at all. */
  problem = $state<string | null>(null);
  /** Whether the problem is that this is a club's room, and needs a link of that club. */
  needsClubLink = $state(false);
  readonly isOfClub: boolean;

  #linesRead = $state(0);
  #late = $state(false);
  #lateTimer: ReturnType<typeof setTimeout> | undefined;
  #token = $state<string | null>(null);
  #refusedTokens: (string | null)[] = [];
  #greeted = false;
  /** Chat lines that have yet to come back. Their ids make it safe to send them again. */
  #unheard: Extract<CommandRequest, { type: 'chat' }>[] = [];
  #resend: ReturnType<typeof setTimeout> | undefined;
  readonly #socket: Socket;

  /**
   * `offered` is a token that the address names. It is stored only once the server takes it. A
   * club's token is never stored as a seat, since the club lists its member's games.
   */
  constructor(
    readonly id: string,
    offered: string | null,
    { isOfClub = false } = {},
  ) {
    this.isOfClub = isOfClub;
    this.#useToken(offered ?? seatsIn(id)[0]?.token);
    this.#socket = new Socket(`rooms/${id}`, {
      hello: () => {
        this.#greeted = false;
        return { type: 'hello', token: this.#token, since: this.state?.seq ?? null };
      },
      receive: (message) => this.#receive(message),
      contact: (contact) => {
        this.contact = contact;
        this.downSince = contact === 'down' ? (this.downSince ?? performance.now()) : null;
      },
    });
    this.#awaitAnswer();
  }

  /** Whether the board shows a move that the server should have confirmed by now. */
  get moveIsLate(): boolean {
    return this.pending !== null && (this.#late || this.contact !== 'made');
  }

  get token(): string | null {
    return this.#token;
  }

  get seat(): SavedSeat | null {
    return seatsIn(this.id).find(({ token }) => token === this.#token) ?? null;
  }

  /** How many of the opponent's lines of chat have been shown. */
  get linesRead(): number {
    return this.seat?.linesRead ?? this.#linesRead;
  }

  set linesRead(linesRead: number) {
    const { seat } = this;
    if (seat) saveSeat({ room: seat.room, token: seat.token, linesRead });
    else this.#linesRead = linesRead;
  }

  pdn(): Promise<string> {
    const token = this.isOfClub ? (this.#token ?? undefined) : undefined;
    const call = { address: `/rooms/${this.id}/pdn`, body: null, token };
    return askServer(call, new AbortController().signal);
  }

  /** Takes up a seat that this browser has come by, in this tab or another. */
  sitDown(): void {
    const [seat] = seatsIn(this.id);
    if (!seat?.colour || this.state?.you || (this.#token ?? seat.token) !== seat.token) return;
    this.#useToken(seat.token);
    this.#socket.reconnect();
  }

  /** Whether the command could be sent. It names the state on screen, and holds for no other. */
  send(command: CommandRequest): boolean {
    const request: CommandRequest = { ...command, seq: this.state?.seq ?? 0 };
    const sent = this.#greeted && this.#socket.send(request);
    const { state } = this;
    // Each connection begins with a new state.
    if (!sent) this.refusal = { words: () => t('unreachable'), holds: () => this.state === state };
    return sent;
  }

  say(text: string): boolean {
    const line = { type: 'chat', text, id: parseInt(randomHex(4), 16) } as const;
    const sent = this.send(line);
    if (sent) this.#unheard.push(line);
    return sent;
  }

  /** Erases this player's name and chat. It is sent until the server has answered it. */
  erase(): void {
    this.erasure = 'asked';
    this.#unheard = [];
    this.#sendErasure();
  }

  /** The move is kept, through reloads too, and sent until the server has answered it. */
  play(move: PendingMove): void {
    this.pending = move;
    this.#storeSeat();
    this.#awaitAnswer();
    this.#sendPending();
  }

  close(): void {
    clearTimeout(this.#resend);
    clearTimeout(this.#lateTimer);
    this.#socket.close();
  }

  #awaitAnswer(): void {
    this.#late = false;
    clearTimeout(this.#lateTimer);
    this.#lateTimer = setTimeout(() => (this.#late = true), LATE_MS);
  }

  /** Messages are answered in order, so the pong tells that the erasing has ended. */
  #sendErasure(): void {
    if (this.erasure !== 'asked' || !this.#greeted) return;
    this.#socket.send({ type: 'erase' });
    this.#socket.send({ type: 'ping', n: 0 });
  }

  #sendPending(): void {
    if (!this.pending || !this.#greeted) return;
    const { ply, before, route } = this.pending;
    this.#socket.send({ type: 'move', ply, move: written(piecesOf(before), route) });
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'room') this.#update(message);
    if (message.type === 'pong' && this.erasure === 'asked') this.erasure = 'done';
    if (message.type === 'refused') this.#refused(message.command, message.reason, message.message);
  }

  #refused(command: string | null, reason: string, message: string): void {
    if (reason === 'no_such_room' || reason === 'not_of_this_club') {
      this.needsClubLink = reason === 'not_of_this_club';
      this.problem = message;
      this.close();
    } else if (command === 'hello') {
      if (reason === 'unknown_token') this.#seatRefused();
    } else if (command === 'move' && PASSING.includes(reason)) {
      this.#late = true;
      this.#resend = setTimeout(() => this.#sendPending(), RESEND_MS);
    } else if (reason !== 'silent') {
      if (command === 'chat') this.refusedLine = this.#unheard.shift()?.text ?? null;
      if (command === 'erase' || command === 'ping') this.erasure = 'refused';
      if (command === 'move') {
        this.pending = null;
        this.#storeSeat();
      }
      this.refusal = { words: () => message };
    }
  }

  #useToken(token: string | undefined): void {
    this.#token = token ?? null;
    this.pending = this.seat?.pending ?? null;
  }

  #seatRefused(): void {
    // A join that never went through leaves a token behind, which is nobody's mistake.
    if (this.seat?.colour !== null) this.refusal = { words: () => t('seat-refused') };
    this.#refusedTokens.push(this.#token);
    const tokens = seatsIn(this.id).map(({ token }) => token);
    this.#useToken(tokens.find((token) => !this.#refusedTokens.includes(token)));
    this.#socket.reconnect();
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
      const isOwn = ({ by }: ChatLineView): boolean => by === update.you;
      const own = lines.filter(isOwn).slice(this.chat.filter(isOwn).length);
      this.#unheard = this.#unheard.filter((line) => !own.some(({ text }) => text === line.text));
      this.chat = lines;
    } else if (this.chat.length > 0) {
      this.chat = [];
    }

    const open = this.pending?.ply === plies.length && this.pending.before === game.fen;
    const answered = this.pending !== null && (!open || game.result !== null || !update.you);
    if (answered) this.pending = null;
    const hasEnded = game.result !== null && !this.seat?.over;
    if (answered || hasEnded || !this.#greeted) this.#storeSeat();
    if (!this.#greeted) {
      this.#greeted = true;
      this.#sendPending();
      this.#sendErasure();
      for (const line of this.#unheard) this.#socket.send(line);
    }
  }

  #storeSeat(): void {
    const colour = this.state?.you;
    const end = this.state?.game.result ? { over: true } : {};
    if (colour && this.#token && !this.isOfClub)
      saveSeat({ room: this.id, token: this.#token, colour, pending: this.pending, ...end });
  }
}
