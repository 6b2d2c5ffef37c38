// What the browser keeps, by kind. docs/storage.md says how a format may change.

import type {
  Colour,
  Handout,
  MoveReview,
  PdnGame,
  PdnStep,
  PupilResult,
  RatedGame,
  ResultView,
  Rules,
  Sheet,
  Theme,
  TimeControl,
  TrainerSet,
} from '../api/types';

/** Of the database, of the entries in `localStorage` and of an exported file. */
export const VERSION = 2;

/** A game on one device or against the computer. */
export interface SavedGame {
  id: string;
  rules: Rules;
  start: string;
  /** Each with every landing. */
  moves: string[];
  /** Version 1 stored a level, which stands for that level's rung. */
  computer: { rung?: number; level?: number; person: Colour } | null;
  /** It counts for the rating: it began from the usual start, and has had no help. */
  rated?: boolean;
  /** `left` has both sides' milliseconds before each move, and then now. */
  clock: (TimeControl & { left: Record<Colour, number>[] }) | null;
  result: ResultView | null;
  /** When it was last played, in milliseconds since 1970. */
  touched: number;
}

/** A move that has been made on this board, and that the server has yet to confirm. */
export interface PendingMove {
  ply: number;
  /** The position that it was made in. */
  before: string;
  route: number[];
  after: string;
}

export interface SavedSeat {
  room: string;
  token: string;
  /** Null while a request to join has had no answer. */
  colour: Colour | null;
  pending: PendingMove | null;
  /** Whether the seat in this game's rematch has been stored, so that one removed stays removed. */
  rematched: boolean;
  /** The game is known to have ended, so a list of open games need not ask. */
  over?: boolean;
  /** How many of the opponent's lines of chat have been seen. */
  linesRead?: number;
  /** When this browser came by it, in milliseconds since 1970. */
  taken: number;
  /** When the room was last open here. */
  touched: number;
}

/** A move's text and number follow from its game, and are asked for when that is opened. */
export interface StoredStep extends Omit<PdnStep, 'text' | 'number' | 'variations'> {
  variations: StoredStep[][];
}

export interface StoredGame extends Omit<PdnGame, 'line'> {
  line: StoredStep[];
}

/** A game on the analysis board. Fields that are added here merge as one with its main line. */
export interface Analysis {
  id: string;
  game: StoredGame;
  /** The moves as they were written, where the game differs from them. */
  sheet: Sheet | null;
  /** A score sheet is still being entered, so its result does not mean that its moves are all in. */
  entering: boolean;
  /** When it was last changed, in milliseconds since 1970. */
  touched: number;
}

/** Progress is worked out from answers, because answers from two places add up and totals do not. */
export type Answer = { at: number } & (
  | { to: 'lesson'; lesson: string }
  | { to: 'drill'; theme: Theme; right: boolean }
  | { to: 'puzzle'; puzzle: number; right: boolean }
  | { to: 'ending'; ending: number; right: boolean }
  | { to: 'exam'; stage: number; right: number; total: number; missed: number[] }
  | { to: 'placement'; stage: number }
  | { to: 'card'; card: string; right: boolean; due: number }
  | { to: 'drop'; card: string }
);

/** A clear mistake from one of the person's own games. Its repetitions are answers. */
export interface Card {
  rules: Rules;
  fen: string;
  /** The mistake, and a better move. */
  played: string;
  best: string;
  /** The kind of mistake. */
  fault: string;
  /** The puzzle themes of the shot that was allowed or missed. */
  themes: string[];
  /** The id of the game or the room. */
  game: string;
  /** How many moves of it came before the mistake. */
  ply: number;
  /** Both sides were played in this browser, so it may be someone else's mistake. */
  shared: boolean;
  /** When the game ended, in milliseconds since 1970. */
  at: number;
}

/** A clear mistake, before the game's costliest are chosen. */
export interface Candidate {
  card: Card;
  /** In hundredths of a man. */
  cost: number;
  /** The opponent's answer to the mistake. */
  reply: string;
}

export interface SavedSet extends TrainerSet {
  id: string;
  /** When it was last changed, in milliseconds since 1970. */
  touched: number;
}

/** One pupil's work on one set. */
export interface SetWork extends PupilResult {
  /** The code of the set's link, and its title. */
  code: string;
  title: string;
  /** For a club's homework: also how many items it has, and when it was last opened here. */
  handout?: Handout & { total: number; touched: number };
}

/** What version 1, which kept no answers, had counted in one browser. */
export interface Totals {
  drills: Partial<Record<Theme, { seen: number; right: number; standing: number; due: number }>>;
  puzzles: { standing: number; seen: number[]; right: number };
}

/** One that an earlier release kept has no themes. */
export type KeptReview = Omit<MoveReview, 'themes'> & Partial<Pick<MoveReview, 'themes'>>;

export interface Records {
  game: SavedGame;
  /** Under a game's id. It outlasts the game, and an undo after its end. */
  rated: RatedGame;
  /** Under `seatId`, so a browser can hold both seats of a room. */
  seat: SavedSeat;
  /** Under a game's or a room's id: whether the first count was right, by position. */
  counts: Partial<Record<string, boolean>>;
  analysis: Analysis;
  /** Under an analysis's id: the way to the position in view, as a child's index at each step. */
  place: number[];
  /** Under an analysis's id: by `reviewKey`. */
  reviews: Partial<Record<string, KeptReview>>;
  answer: Answer;
  card: Card;
  /** Under a finished game's `scanId`: how far its search for cards has come. */
  scan: { plies: number; done: boolean; candidates: Candidate[] };
  /** One record, under `TOTALS_ID`. */
  totals: Totals[];
  /** Under a class link's rules, seed and themes: a pupil's answers, in order. */
  class: boolean[];
  set: SavedSet;
  /** Under the fingerprint of a set's code: the work of the pupil at this browser. */
  homework: SetWork;
  /** Under that fingerprint, a dot, and that of the name and start: a result that was opened here. */
  result: SetWork;
}

export type Kind = keyof Records;

export interface Entry<K extends Kind = Kind> {
  kind: K;
  id: string;
  value: Records[K];
}

export const TOTALS_ID = 'version-1';

export function seatId({ room, token }: Pick<SavedSeat, 'room' | 'token'>): string {
  return `${room}.${token}`;
}

export function reviewKey(fenBefore: string, fenAfter: string): string {
  return `${fenBefore} ${fenAfter}`;
}
