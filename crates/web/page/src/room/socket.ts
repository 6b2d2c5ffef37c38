import { backoff, connection } from '../api/client.svelte';
import type { ClientMessage, ServerMessage } from '../api/types';
import { language } from '../language.svelte';

/** The server speaks every four seconds, so this much silence is a dead connection. */
const SILENCE_MS = 8000;

interface Listener {
  /** The first message of each connection. */
  hello(): ClientMessage;
  receive(message: ServerMessage): void;
}

/** A room's WebSocket, which reconnects until it is closed. */
export class RoomSocket {
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(
    readonly id: string,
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
      `${origin}/api/v1/rooms/${this.id}/socket?language=${language.tag}`,
    );
    socket.onopen = () => this.send(this.listener.hello());
    socket.onclose = () => this.#fail();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      this.#after(SILENCE_MS, () => this.#fail());
      if (message.type === 'room') this.#recover();
      if (message.type === 'ping') this.send({ type: 'pong', n: message.n });
      else this.listener.receive(message);
    };
    this.#socket = socket;
    this.#after(SILENCE_MS, () => this.#fail());
  }

  close(): void {
    this.#drop();
    this.#recover();
  }

  #fail(): void {
    this.#drop();
    if (this.#failures === 0) connection.waiting += 1;
    this.#after(backoff(this.#failures++), () => this.reconnect());
  }

  #recover(): void {
    if (this.#failures > 0) connection.waiting -= 1;
    this.#failures = 0;
  }

  #drop(): void {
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
