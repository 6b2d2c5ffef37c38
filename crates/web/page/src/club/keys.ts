// The personal links that this browser has opened.

import { readLocal, writeLocal } from '../storage/local';
import type { ClubKey } from './ask';

export function keyOf(club: string): ClubKey | null {
  const token = readLocal(`club.${club}`);
  return typeof token === 'string' ? { club, token } : null;
}

export function keepKey({ club, token }: ClubKey): void {
  writeLocal(`club.${club}`, token);
}
