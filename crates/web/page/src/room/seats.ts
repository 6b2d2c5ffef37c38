// The seats that this browser holds in friend rooms.

import { ask } from '../api/client.svelte';
import type { Colour, CreateRequest, JoinRequest, Seat } from '../api/types';
import { randomHex } from '../random';
import { link, settings } from '../settings.svelte';
import { forget, load, loadAll, save } from '../storage.svelte';

/** A move that has been made on this board, and that the server has yet to confirm. */
export interface PendingMove {
  ply: number;
  /** The position that it was made in. */
  before: string;
  route: number[];
  after: string;
}

export interface SavedSeat {
  id: string;
  token: string;
  /** Null while a request to join has had no answer. */
  colour: Colour | null;
  pending: PendingMove | null;
  /** When the room was last open here, in milliseconds since 1970. */
  touched: number;
}

export const seatKey = (id: string): string => `seat.${id}`;

export function loadSeat(id: string): SavedSeat | null {
  return load(seatKey(id));
}

export function saveSeat(seat: Omit<SavedSeat, 'touched'>): void {
  save(seatKey(seat.id), { ...seat, touched: Date.now() });
}

export function savedSeats(): SavedSeat[] {
  return loadAll<SavedSeat>('seat').filter((seat) => seat.colour !== null);
}

export function forgetSeat(id: string): void {
  forget(seatKey(id));
  forget(`counts.${id}`);
}

/** Resolves to the room's address. */
export async function createRoom(request: CreateRequest): Promise<string> {
  const seat = await ask<Seat>('rooms', { ...request, name: settings.name });
  saveSeat({ ...seat, pending: null });
  return link(`/room/${seat.id}`, { rules: request.rules ?? null });
}

/** The token is stored before it is sent, so that a lost answer does not lose the seat. */
export async function joinRoom(id: string): Promise<void> {
  const token = loadSeat(id)?.token ?? randomHex(16);
  saveSeat({ id, token, colour: null, pending: null });
  const request: JoinRequest = { token, name: settings.name };
  saveSeat({ ...(await ask<Seat>(`rooms/${id}/join`, request)), pending: null });
}
