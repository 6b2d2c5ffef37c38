// The three things that a drill can ask of a position.

import { ask, Refused } from '../api/client.svelte';
import type { CaptureList, CapturesRequest, GameView, Landing, Subject } from '../api/types';
import {
  colourAt,
  jumpedBy,
  midTurn,
  MOST_PIECES_A_SIDE,
  type Pieces,
  piecesOf,
  turnOf,
} from '../board/pieces';
import type { Arrow, Scene } from '../board/scene';
import { landingsAfter, landingTag } from '../coach/explorer.svelte';
import { unique } from '../coach/routes';
import { t } from '../words';
import { Exercise } from './exercise.svelte';
import type { TaskKind } from './schedule';

const MOST_CAPTURES_TO_LIST = 100;

export interface Task {
  readonly kind: TaskKind;
  readonly scene: Scene;
  readonly notice: { text: string; wrong: boolean } | null;
  /** Whether the first answer was right. Null until it is given. */
  readonly right: boolean | null;
  /** Nothing is left to do. */
  readonly over: boolean;
  click(square: number | null): void;
}

export async function createTask(kind: TaskKind, view: GameView): Promise<Task> {
  const subject = { rules: view.rules, fen: view.fen };
  if (kind === 'list') {
    const request: CapturesRequest = { ...subject, offset: 0, limit: MOST_CAPTURES_TO_LIST };
    const list = await ask<CaptureList>('captures', request);
    if (list.cut) throw new Refused('too_many', t('task-list-too-long', { moves: list.moves }));
    return new ListTask(view.fen, list);
  }
  const fork =
    kind === 'landing'
      ? await findFork(subject, unique(view.legal.map((move) => move.from)))
      : null;
  return fork ? new LandingTask(view.fen, fork) : new PlayTask(view);
}

export class PlayTask implements Task {
  readonly kind = 'play';
  readonly exercise: Exercise;

  constructor(view: GameView) {
    this.exercise = new Exercise(view, { guided: false });
  }

  get scene(): Scene {
    return this.exercise.scene;
  }

  get over(): boolean {
    return this.exercise.played !== null;
  }

  get right(): boolean | null {
    return this.exercise.miscounted ? false : this.over || null;
  }

  get notice(): Task['notice'] {
    const { entry } = this.exercise;
    const id = this.right ? 'task-play-right' : 'task-play-found';
    return this.over ? { text: t(id, { count: entry.compulsory }), wrong: false } : entry.notice;
  }

  click(square: number | null): void {
    if (!this.over) this.exercise.click(square);
  }
}

/** "This piece has a complete capture of this length." */
export interface Listing {
  from: number;
  count: number;
}

const same = (a: Listing, b: Listing): boolean => a.from === b.from && a.count === b.count;
const without = (all: readonly Listing[], some: readonly Listing[]): Listing[] =>
  all.filter((listing) => !some.some((other) => same(listing, other)));

/** A capture that was missed and one that was made up are one slip, if they are the same piece's. */
function slips(missed: readonly Listing[], madeUp: readonly Listing[]): string[] {
  let left = madeUp;
  const sentences = missed.map((truth) => {
    const said = left.find(({ from }) => from === truth.from);
    left = left.filter((other) => other !== said);
    return t(said ? 'task-list-miscounted' : 'task-list-missed', {
      ...truth,
      said: said?.count ?? 0,
    });
  });
  return [...sentences, ...left.map((listing) => t('task-list-phantom', { ...listing }))];
}

export class ListTask implements Task {
  readonly kind = 'list';
  listed = $state.raw<Listing[]>([]);
  selected = $state<number | undefined>();
  notice = $state.raw<Task['notice']>(null);
  right = $state<boolean | null>(null);
  readonly #pieces: Pieces;
  readonly #truth: Listing[];
  /** The digit just typed, which a second one may extend, and the list before it. */
  #typed: (Listing & { before: Listing[] }) | null = null;

  constructor(
    readonly fen: string,
    readonly list: CaptureList,
  ) {
    this.#pieces = piecesOf(fen);
    const all = list.captures.map(({ from, taken }) => ({ from, count: taken.length }));
    this.#truth = all.filter(
      (listing, index) => all.findIndex((other) => same(listing, other)) === index,
    );
  }

  get over(): boolean {
    return this.right !== null;
  }

  click(square: number | null): void {
    if (this.over) return;
    const own = square !== null && colourAt(this.#pieces, square) === turnOf(this.fen);
    [this.selected, this.#typed] = [own ? square : undefined, null];
    this.notice = {
      text: t(own ? 'task-list-how-many' : 'task-list-own-piece', { square: square ?? 0 }),
      wrong: !own,
    };
  }

  add(count: number): void {
    if (this.selected === undefined) return;
    const listing = { from: this.selected, count };
    this.listed = [...without(this.listed, [listing]), listing];
    this.selected = undefined;
    this.notice = { text: t('task-list-more'), wrong: false };
  }

  type(digit: number): void {
    const [first, from] = [this.#typed, this.selected];
    this.#typed = null;
    const count = (first?.count ?? 0) * 10 + digit;
    if (first && !this.over && count <= MOST_PIECES_A_SIDE) {
      [this.listed, this.selected] = [first.before, first.from];
      this.add(count);
    } else if (from !== undefined && digit > 0) {
      this.#typed = { from, count: digit, before: this.listed };
      this.add(digit);
    }
  }

  remove(listing: Listing): void {
    this.#typed = null;
    this.listed = without(this.listed, [listing]);
  }

  check(): void {
    const faults = slips(without(this.#truth, this.listed), without(this.listed, this.#truth));
    this.right = faults.length === 0;
    this.selected = undefined;
    const text = this.right
      ? t('task-list-right', { count: this.#truth.length })
      : faults.join(' ');
    this.notice = { text, wrong: !this.right };
  }

  get scene(): Scene {
    const shown = this.over ? this.#truth : this.listed;
    const squares = unique(shown.map(({ from }) => from));
    const tags = squares.map((square) => {
      const text = shown.flatMap(({ from, count }) => (from === square ? count : [])).join('·');
      const good =
        this.over && this.list.captures.some(({ from, legal }) => legal && from === square);
      return { square, text, spoken: t('task-list-spoken', { counts: text }), good };
    });
    const named = [
      ...squares,
      ...this.listed.map(({ from }) => from),
      ...(this.selected ? [this.selected] : []),
    ];
    const [missed] = this.over ? without(this.#truth, this.listed) : [];
    const capture = this.list.captures.find(
      ({ from, taken }) => missed && same(missed, { from, count: taken.length }),
    );
    const arrows = (capture?.routes ?? [])
      .slice(0, 1)
      .map((route): Arrow => ({ route, jumped: jumpedBy(this.#pieces, route), tone: 'hint' }));
    return { pieces: this.#pieces, selected: this.selected, tags, arrows, named: unique(named) };
  }
}

/** A jump of a legal capture after which some landings are legal and others are not. */
interface Fork {
  path: number[];
  landings: Landing[];
}

async function findFork(subject: Subject, pieces: number[]): Promise<Fork | null> {
  for (const from of pieces) {
    for (let path = [from]; ;) {
      const all = await landingsAfter(subject, path);
      const best = all.find((landing) => landing.legal);
      if (!best) break;
      const landings = all.filter((landing) => landing.jumped === best.jumped);
      if (landings.some((landing) => landing.most < best.most)) return { path, landings };
      path = [...path, best.square];
    }
  }
  return null;
}

class LandingTask implements Task {
  readonly kind = 'landing';
  notice = $state.raw<Task['notice']>(null);
  right = $state<boolean | null>(null);

  constructor(
    readonly fen: string,
    readonly fork: Fork,
  ) {}

  get over(): boolean {
    return this.right !== null;
  }

  click(square: number | null): void {
    if (this.over) return;
    const [best] = this.fork.landings;
    const chosen = this.fork.landings.find((landing) => landing.square === square);
    if (!chosen || !best) {
      this.notice = { text: t('task-landing-marked'), wrong: true };
      return;
    }
    this.right = chosen.legal;
    const id = chosen.legal ? 'right' : chosen.most < best.most ? 'wrong' : 'fewer-kings';
    const args = {
      square: chosen.square,
      yours: chosen.most,
      better: best.square,
      most: best.most,
    };
    this.notice = { text: t(`task-landing-${id}`, args), wrong: !chosen.legal };
  }

  get scene(): Scene {
    const { path, landings } = this.fork;
    const { pieces, ghosts } = midTurn(piecesOf(this.fen), path);
    const squares = landings.map((landing) => landing.square);
    return {
      pieces,
      ghosts: [...ghosts, ...landings.map((landing) => landing.jumped)],
      trail: path,
      selected: path.at(-1),
      ...(this.over ? { tags: landings.map(landingTag), named: squares } : { landings: squares }),
    };
  }
}
