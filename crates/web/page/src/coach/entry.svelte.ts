import { ask } from '../api/client.svelte';
import type { Colour, Explanation, ExplainRequest, LegalMove, Subject } from '../api/types';
import {
  colourAt,
  isManOnFarRow,
  jumpedBy,
  midTurn,
  type Pieces,
  piecesOf,
  turnOf,
} from '../board/pieces';
import type { Arrow, Scene, Tone } from '../board/scene';
import { sound } from '../board/sound';
import { t } from '../words';
import { failure, type Notice, type ShownRoute, standing } from './notice';
import {
  type Choice,
  following,
  onePerMove,
  separated,
  shortcuts,
  startsWith,
  tellingLandings,
  touching,
  typedChoices,
  unique,
} from './routes';

/** More routes than this at once cannot be told apart. */
export const ROUTES_DRAWN = 4;
/** The refusals that show the answer to "what can be captured?" */
const ABOUT_CAPTURES = [
  'capture_required',
  'fewer_pieces',
  'fewer_kings',
  'unfinished',
  'jumped_blocks',
  'jumped_twice',
];

/** A position with its legal moves. */
export interface Turn extends Subject {
  legal: readonly LegalMove[];
}

/** Where moves are entered, and what becomes of them. */
export interface EntryModel {
  /** The position on the board. Another object begins another entry. */
  readonly position: Subject;
  /** Its legal moves, which may be listed later than it is shown. */
  readonly legal?: readonly LegalMove[];
  /** Whether legal moves are marked before the player tries anything. */
  readonly guided?: boolean;
  play?(route: number[], fenAfter: string): void;
  /** The player got the captures wrong, and has been shown the right one. */
  onmiscount?(): void;
  /** A jump was made or routes were offered, which shows something of the captures. */
  onreveal?(): void;
  /** The player went back on such a beginning. */
  onwithdraw?(): void;
}

/** The entry of one move, from the first touch to a whole route or a refusal. */
export class MoveEntry {
  /** The chosen piece, then its landings so far. */
  path = $state.raw<number[]>([]);
  /** The routes to pick from, when a last square names several moves. */
  choices = $state.raw<Choice[]>([]);
  /** The one of them that is being pointed at. */
  previewed = $state.raw<ShownRoute | null>(null);
  refusal = $state.raw<Explanation | null>(null);

  readonly pieces: Pieces;
  readonly #model: EntryModel;
  #answer = $state.raw<Notice | null>(null);
  /** The piece in hand was put there for the player, who may well tap it out of habit. */
  #handed = false;

  constructor(
    readonly position: Subject,
    model: EntryModel,
  ) {
    this.pieces = piecesOf(position.fen);
    this.#model = model;
  }

  get legal(): readonly LegalMove[] {
    return this.#model.legal ?? [];
  }

  /** How many pieces each legal move takes. */
  get compulsory(): number {
    return this.legal[0]?.taken.length ?? 0;
  }

  /** Whether the board still shows this entry's position, which it may not after a wait. */
  get isCurrent(): boolean {
    return this.#model.position === this.position;
  }

  colourAt(square: number): Colour | null {
    return colourAt(midTurn(this.pieces, this.path).pieces, square);
  }

  owns(square: number): boolean {
    return this.colourAt(square) === turnOf(this.position.fen);
  }

  readonly #choosing: Notice = {
    words: () => t('pick-a-route', { count: onePerMove(this.choices).length }),
    holds: () => this.choices.length > 0,
  };

  readonly #jumping: Notice = {
    words: () => {
      const { path } = this;
      const losing = this.#model.guided && following(this.legal, path).length === 0;
      const id = losing ? 'keep-jumping-in-vain' : 'keep-jumping';
      const sentence = t(id, { count: path.length - 1, most: this.compulsory });
      return isManOnFarRow(this.pieces, path) ? `${t('no-crown-yet')} ${sentence}` : sentence;
    },
    holds: () => this.path.length > 1,
  };

  /** The answer to the last thing that the player did, or else how the entry stands. */
  get notice(): Notice | null {
    return standing(this.#answer) ?? standing(this.#choosing) ?? standing(this.#jumping);
  }

  /** The legal route that is being pointed out. */
  get shown(): ShownRoute | null {
    return this.previewed ?? this.notice?.shows ?? null;
  }

  notify(notice: Notice): void {
    this.#answer = notice;
    if (notice.wrong && this.isCurrent) sound('refuse');
  }

  hand(piece: number): void {
    this.path = [piece];
    this.#handed = true;
  }

  async click(square: number | null): Promise<void> {
    if (this.#handed && square === this.path[0]) this.path = [];
    this.#handed = false;
    const picked = square === null ? [] : touching(this.choices, square);
    const narrows =
      picked.length > 0 && onePerMove(picked).length < onePerMove(this.choices).length;
    this.#wipe();
    if (square === null) this.notify({ words: () => t('light-square'), wrong: true });
    else if (narrows) this.#choose(picked);
    else if (this.path.length === 0) this.#select(square);
    else await this.#land(square);
  }

  async type(text: string): Promise<void> {
    // Two digits may be a square that was sent too soon, and a played move stays played.
    const typed = text.length > 2 ? separated(text, this.legal) : text;
    const { path } = this;
    if (path.length > 1 && parseInt(typed) === path.at(-1)) {
      this.#wipe();
      await this.#judge([...path.slice(0, -1), typed].join('x'), 'traced');
      return;
    }
    const choices = typedChoices(this.legal, typed);
    const isOnward = ({ route }: Choice): boolean => startsWith(route, path);
    if (!choices.some(isOnward)) this.clear();
    this.#wipe();
    if (choices.length > 0) this.#choose(choices);
    else await this.#judge(typed, 'as written');
  }

  /** Squares that were clicked before the turn came. */
  async trace(squares: readonly number[]): Promise<void> {
    this.clear();
    const [exact] = following(this.legal, squares);
    if (exact?.route.length === squares.length) this.pick(exact);
    else await this.#judge(squares.join('x'), 'traced');
  }

  pick({ route, move }: Choice): void {
    this.#play(route, move.fen);
  }

  takeBack(): void {
    this.#goBackTo(this.path.slice(0, -1));
  }

  clear(): void {
    this.#goBackTo([]);
  }

  #goBackTo(path: number[]): void {
    this.#wipe();
    this.path = path;
    this.#model.onwithdraw?.();
  }

  #play(route: number[], fenAfter: string): void {
    this.#wipe();
    this.path = [];
    this.#model.play?.(route, fenAfter);
  }

  #wipe(): void {
    this.choices = [];
    this.previewed = null;
    this.refusal = null;
    this.#answer = null;
  }

  #select(square: number): void {
    if (!this.owns(square)) {
      const turn = turnOf(this.position.fen);
      const words = (): string =>
        t(this.pieces.has(square) ? 'not-your-piece' : 'empty-square', { turn });
      this.notify({ words, wrong: true });
      return;
    }
    // Even a piece that may not move is picked up: trying its move is how one learns why.
    this.#goBackTo([square]);
    if (this.#model.guided && following(this.legal, this.path).length === 0)
      this.notify({ ...this.#whyNotThatPiece(), wrong: true, holds: () => !!this.#model.guided });
  }

  #whyNotThatPiece(): Notice {
    const [first] = following(this.legal, []);
    if (!first || this.compulsory === 0) return { words: () => t('piece-blocked') };
    const pieces = unique(this.legal.map((move) => move.from)).length;
    const facts = { from: first.move.from, count: this.compulsory, pieces };
    const words = (): string => t('another-must-capture', facts);
    return { words, shows: { route: first.route, tone: 'required' } };
  }

  async #land(square: number): Promise<void> {
    const path = [...this.path, square];
    const onward = following(this.legal, path);
    const ending = shortcuts(this.legal, this.path).filter(({ move }) => move.to === square);
    if (onward[0]?.route.length === path.length) this.pick(onward[0]);
    else if (onward.length > 0) this.#hop(path);
    else if (ending.length > 0) this.#choose(ending);
    else if (this.path.length === 1 && square === this.path[0]) this.clear();
    else if (!this.owns(square)) await this.#judge(path.join('x'), 'traced', path);
    else if (this.path.length > 1) await this.#judge(this.path.join('x'), 'traced');
    else this.#select(square);
  }

  #hop(path: number[]): void {
    this.path = path;
    this.#model.onreveal?.();
    sound('jump');
  }

  #choose(choices: Choice[]): void {
    const [first, second] = onePerMove(choices);
    if (first && !second) {
      this.pick(first);
      return;
    }
    this.choices = choices;
    this.#model.onreveal?.();
  }

  /** With `onward`, a jump that is real but loses is made, so that the player can count it out. */
  async #judge(move: string, how: 'traced' | 'as written', onward?: number[]): Promise<void> {
    const { rules, fen } = this.position;
    const request: ExplainRequest = { rules, fen, move, traced: how === 'traced' };
    try {
      const judgement = await ask('explain', request);
      if (!this.isCurrent) return;
      if (judgement.legal) {
        this.#play(judgement.route, judgement.fen);
      } else if (judgement.reason === 'unfinished' && onward) {
        this.#hop(onward);
      } else if (judgement.reason === 'ambiguous') {
        this.#choose(judgement.instead.flatMap((route) => following(this.legal, route)));
      } else {
        this.#refuse(judgement);
      }
    } catch (error) {
      const cause = failure(error);
      this.notify({ ...cause, words: () => t('not-played', { cause: cause.words() }) });
    }
  }

  #refuse(refusal: Explanation): void {
    const flewInMidCapture = refusal.reason === 'not_a_king' && refusal.tried.jumped.length > 0;
    const aboutCaptures = flewInMidCapture || ABOUT_CAPTURES.includes(refusal.reason);
    if (aboutCaptures) this.#model.onmiscount?.();
    this.clear();
    this.refusal = refusal;
    const [route] = refusal.instead;
    const reveals = this.compulsory > 0 && (aboutCaptures || this.#model.guided);
    const shows = route && reveals ? { route, tone: 'required' as const } : undefined;
    this.notify({ words: () => refusal.message, wrong: true, shows });
  }

  get scene(): Scene {
    const arrow = (route: readonly number[], tone: Tone): Arrow => ({
      route,
      tone,
      jumped: jumpedBy(this.pieces, route),
    });
    const { shown } = this;
    const drawn = onePerMove(this.choices).slice(0, ROUTES_DRAWN);
    const named = shown?.route.slice(0, 1) ?? [];
    return {
      ...midTurn(this.pieces, this.path),
      ...(this.path.length > 1 && { trail: this.path }),
      selected: this.path.at(-1),
      ...this.#marks(),
      arrows: [
        ...(this.refusal ? [{ ...this.refusal.tried, tone: 'yours' as const }] : []),
        ...(shown ? [arrow(shown.route, shown.tone)] : []),
        ...(shown ? [] : drawn.map(({ route }, index) => arrow(route, `choice-${index}`))),
      ],
      named: unique([...(this.refusal?.named ?? []), ...named]),
    };
  }

  #marks(): Partial<Scene> {
    if (this.choices.length > 0) return { landings: tellingLandings(this.choices) };
    if (!this.#model.guided) return {};
    const onward = this.path.length > 0 ? following(this.legal, this.path) : [];
    const landings = unique(onward.flatMap(({ route }) => route[this.path.length] ?? []));
    const whole = this.path.length > 0 ? shortcuts(this.legal, this.path) : [];
    const ends = unique(whole.map(({ move }) => move.to)).filter((end) => !landings.includes(end));
    const pieces =
      onward.length > 0 || this.path.length > 1 ? [] : this.legal.map((move) => move.from);
    return { landings, ends, [this.compulsory > 0 ? 'bound' : 'movable']: unique(pieces) };
  }
}
