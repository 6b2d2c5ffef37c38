// Links that have yet to be handed out. The server cannot show a link again, so the organiser's
// browser draws each token and stores it before sending it: a reload or a lost answer loses none.

import type { ClubMember } from '../../api/types';
import { randomHex } from '../../random';
import { readLocal, removeLocal, writeLocal } from '../../storage/local';
import { cardsEntry } from '../keys';

export interface Card {
  token: string;
  /** The number of the member's link before this one. */
  replaces: number;
}

/** By the member's id. */
type Held = Partial<Record<string, Card>>;

/** By the club's id: what the browser would not store lasts as long as the page. */
const unstored: Partial<Record<string, Held>> = {};

export class Cards {
  #held = $state.raw<Held>({});

  constructor(readonly club: string) {
    this.refresh();
  }

  /** Another tab may have drawn or forgotten some. */
  refresh(): void {
    this.#held = this.#read();
  }

  /** Null too once a later link has replaced it. */
  of({ id, link }: ClubMember): Card | null {
    const card = this.#held[id];
    return card && link && link.number <= card.replaces + 1 ? card : null;
  }

  /** Gives each member a new card. The old link works until the card has been sent. */
  draw(members: readonly ClubMember[]): void {
    this.refresh();
    const drawn = members.map(({ id, link }): [string, Card] => {
      const [replaces, waiting] = [link?.number ?? 0, this.#held[id]];
      return [id, waiting?.replaces === replaces ? waiting : { token: randomHex(16), replaces }];
    });
    this.#write({ ...this.#held, ...Object.fromEntries(drawn) });
  }

  keepFirst(member: string, token: string): void {
    this.#write({ ...this.#read(), [member]: { token, replaces: 0 } });
  }

  forget(tokens: readonly string[]): void {
    const all = Object.entries(this.#read());
    this.#write(Object.fromEntries(all.filter(([, card]) => card && !tokens.includes(card.token))));
  }

  #read(): Held {
    return unstored[this.club] ?? (readLocal(cardsEntry(this.club)) as Held | null) ?? {};
  }

  #write(held: Held): void {
    const isEmpty = Object.keys(held).length === 0;
    if (isEmpty) removeLocal(cardsEntry(this.club));
    unstored[this.club] = isEmpty || writeLocal(cardsEntry(this.club), held) ? undefined : held;
    this.#held = held;
  }
}
