import { backoff, connection } from '../api/client.svelte';
import type { ClientMessage, ServerMessage } from '../api/types';
import { language } from '../language.svelte';

/** The server speaks every four seconds, so this much silence is a dead connection. */
const SILENCE_MS = 8000;
/** The code with which a stopping server closes. */
const RESTARTING = 1012;
const SEARCH_EVERY_MS = 1000;
const SEARCH_TIMEOUT_MS = 3000;

/**
 * `down`: the server, or a proxy before it, has said that it takes no moves, so no clock runs.
 * `lost`: nothing answers. The server may well be there, and the clocks running.
 */
export type Contact = 'made' | 'down' | 'lost';

/** The status of the server's health check, or null without an answer. */
async function health(): Promise<number | null> {
  try {
    const signal = AbortSignal.timeout(SEARCH_TIMEOUT_MS);
    return (await fetch('/healthz', { signal, cache: 'no-store' })).status;
  } catch {
    return null;
  }
}

interface Listener {
  /** The first message of each connection. */
  hello(): ClientMessage;
  receive(message: ServerMessage): void;
  contact?(contact: Contact): void;
}

/** The WebSocket of a room or a club, which reconnects until it is closed. */
export class Socket {
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  /** Changes with each connection that is dropped, which ends any search for the server. */
  #attempt = 0;

  /** `subject` is `rooms/ID` or `clubs/ID`. */
  constructor(
    readonly subject: string,
    readonly listener: Listener,
  ) {
    this.reconnect();
  }

  /** Whether the message could be sent. */
  send(message: ClientMessage): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  reconnect(): void {
    this.#drop();
    const origin = location.origin.replace(/^http/, 'ws');
    const socket = new WebSocket(
      `${origin}/api/v1/${this.subject}/socket?language=${language.tag}`,
    );
    socket.onopen = () => this.send(this.listener.hello());
    socket.onclose = ({ code }) => this.#fail(code === RESTARTING ? 'down' : 'lost');
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      this.#after(SILENCE_MS, () => this.#fail('lost'));
      if (message.type === 'room' || message.type === 'club') this.#recover();
      if (message.type === 'ping') this.send({ type: 'pong', n: message.n });
      else this.listener.receive(message);
    };
    this.#socket = socket;
    this.#after(SILENCE_MS, () => this.#fail('lost'));
  }

  close(): void {
    this.#drop();
    this.#recover();
  }

  #fail(contact: Contact): void {
    this.#drop();
    this.listener.contact?.(contact);
    if (this.#failures === 0) connection.waiting += 1;
    this.#after(backoff(this.#failures++), () => void this.#search(contact));
  }

  /** Over HTTP, because Firefox delays a WebSocket for longer after each one that fails. */
  async #search(before: Contact): Promise<void> {
    const attempt = this.#attempt;
    const status = await health();
    if (attempt !== this.#attempt) return;
    if (status !== null && status < 500) {
      this.reconnect();
      return;
    }
    const stillDown = before === 'down' && navigator.onLine;
    const contact = status !== null || stillDown ? 'down' : 'lost';
    this.listener.contact?.(contact);
    this.#after(SEARCH_EVERY_MS, () => void this.#search(contact));
  }

  #recover(): void {
    if (this.#failures > 0) connection.waiting -= 1;
    this.#failures = 0;
    this.listener.contact?.('made');
  }

  #drop(): void {
    this.#attempt += 1;
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
