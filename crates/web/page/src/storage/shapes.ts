// What a record or a setting from a file must look like.

import * as v from 'valibot';
import { type Entry, type Kind, type Records, seatId, type StoredStep } from './records';

type Shape<T> = v.GenericSchema<unknown, T>;

/** Whether a position or a move is legal is for the rules to say, when its game is opened. */
const fen = v.pipe(v.string(), v.regex(/^[WB]:W[K\d,]*:B[K\d,]*$/));
const move = v.pipe(v.string(), v.regex(/^(\d\d?([-x]\d\d?)+)?$/));
const name = v.pipe(v.string(), v.regex(/^[\w-]{1,128}$/));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const amount = v.pipe(v.number(), v.finite());
/** As far as a `Date` goes. */
const time = v.pipe(count, v.maxValue(8.64e15));
const route = v.array(v.pipe(count, v.minValue(1), v.maxValue(50)));
const rung = v.pipe(count, v.minValue(1), v.maxValue(255));
const colour = v.picklist(['white', 'black']);
const rules = v.picklist(['house', 'fmjd']);
const theme = v.picklist([
  'backward',
  'longest',
  'most_kings',
  'king_landing',
  'far_row',
  'jumped_blocks',
]);

/** One of a list that grows, such as a reason. The page has a sentence for those it does not know. */
function anyOf<T extends string>(): Shape<T> {
  return v.custom<T>((value) => v.is(name, value));
}

const step: Shape<StoredStep> = v.looseObject({
  move,
  fen,
  strength: v.string(),
  nags: v.array(count),
  before: v.string(),
  comment: v.string(),
  variations: v.array(v.array(v.lazy(() => step))),
});

type Review = NonNullable<Records['reviews'][string]>;
type Note = Review['best']['plies'][number]['notes'][number];

const note = v.looseObject({ kind: anyOf<Note['kind']>(), message: v.string() });
const plies = v.array(v.looseObject({ text: v.string(), route, fen, notes: v.array(note) }));
const line = v.looseObject({
  score: amount,
  ends_in: v.nullable(amount),
  plies,
  point: v.exactOptional(v.looseObject({ ply: count, squares: route, threat: plies })),
});

const card = v.looseObject({
  rules,
  fen,
  played: move,
  best: move,
  fault: name,
  themes: v.array(name),
  game: name,
  ply: count,
  shared: v.boolean(),
  at: time,
});

const setWork = v.object({
  code: v.pipe(v.string(), v.regex(/^\w+$/)),
  title: v.string(),
  name: v.string(),
  started: v.pipe(count, v.maxValue(2 ** 32 - 1)),
  answers: v.array(
    v.object({
      right: v.boolean(),
      wrong: v.array(v.object({ fen, route, listed: v.array(v.strictTuple([count, count])) })),
    }),
  ),
  handout: v.exactOptional(
    v.object({
      club: v.string(),
      homework: v.string(),
      member: v.string(),
      name: v.string(),
      due: v.string(),
      server: v.string(),
      total: count,
      touched: time,
    }),
  ),
});

export const SHAPES: { [K in Kind]: Shape<Records[K]> } = {
  game: v.looseObject({
    id: name,
    rules,
    start: fen,
    moves: v.array(move),
    computer: v.nullable(
      v.union([
        v.looseObject({ rung, person: colour }),
        v.looseObject({ level: v.picklist([1, 2, 3, 4]), person: colour }),
      ]),
    ),
    rated: v.exactOptional(v.boolean()),
    clock: v.nullable(
      v.looseObject({
        initial: count,
        increment: count,
        left: v.array(v.object({ white: amount, black: amount })),
      }),
    ),
    result: v.nullable(
      v.looseObject({
        winner: v.nullable(colour),
        reason: anyOf<NonNullable<Records['game']['result']>['reason']>(),
      }),
    ),
    touched: time,
  }),
  rated: v.object({ rung, outcome: v.picklist(['win', 'draw', 'loss']), at: time }),
  seat: v.looseObject({
    room: name,
    token: name,
    colour: v.nullable(colour),
    pending: v.nullable(v.looseObject({ ply: count, before: fen, route, after: fen })),
    rematched: v.boolean(),
    over: v.exactOptional(v.boolean()),
    linesRead: v.exactOptional(count),
    taken: time,
    touched: time,
  }),
  counts: v.record(fen, v.boolean()),
  analysis: v.looseObject({
    id: name,
    game: v.looseObject({
      tags: v.array(v.strictTuple([v.string(), v.string()])),
      rules,
      fen,
      comment: v.string(),
      line: v.array(step),
    }),
    sheet: v.nullable(
      v.object({ text: v.string(), moves: v.array(v.string()), read: count, plies: count }),
    ),
    entering: v.boolean(),
    touched: time,
  }),
  place: v.array(count),
  reviews: v.record(
    v.string(),
    v.looseObject({
      verdict: v.picklist(['good', 'inaccuracy', 'mistake', 'blunder']),
      fault: v.nullable(anyOf<NonNullable<Review['fault']>>()),
      themes: v.exactOptional(v.array(name)),
      message: v.string(),
      sequel: v.string(),
      as_good: v.boolean(),
      played: line,
      best: line,
    }),
  ),
  answer: v.variant('to', [
    v.object({ to: v.literal('lesson'), lesson: name, at: time }),
    v.object({ to: v.literal('drill'), theme, right: v.boolean(), at: time }),
    v.object({ to: v.literal('puzzle'), puzzle: count, right: v.boolean(), at: time }),
    v.object({ to: v.literal('ending'), ending: count, right: v.boolean(), at: time }),
    v.object({
      to: v.literal('exam'),
      stage: count,
      right: count,
      total: count,
      missed: v.array(count),
      at: time,
    }),
    v.object({ to: v.literal('placement'), stage: count, at: time }),
    v.object({ to: v.literal('card'), card: name, right: v.boolean(), due: time, at: time }),
    v.object({ to: v.literal('drop'), card: name, at: time }),
  ]),
  card,
  scan: v.object({
    plies: count,
    done: v.boolean(),
    candidates: v.array(v.object({ card, cost: amount, reply: move })),
  }),
  totals: v.array(
    v.object({
      drills: v.record(
        theme,
        v.object({ seen: count, right: count, standing: v.pipe(count, v.maxValue(9)), due: count }),
      ),
      puzzles: v.object({
        standing: v.pipe(count, v.maxValue(11)),
        seen: v.array(count),
        right: count,
      }),
    }),
  ),
  class: v.pipe(v.array(v.boolean()), v.maxLength(10)),
  set: v.object({
    id: name,
    title: v.string(),
    rules,
    items: v.array(
      v.looseObject({
        kind: v.picklist([
          'puzzle',
          'win',
          'count',
          'play',
          'list',
          'landing',
          'ending_win',
          'ending_hold',
          'lesson',
        ]),
        fen,
        line: v.array(move),
        also: v.exactOptional(v.nullable(v.array(move))),
        number: v.exactOptional(v.nullable(count)),
        theme: v.exactOptional(v.nullable(name)),
        strength: v.exactOptional(v.nullable(count)),
        rating: v.exactOptional(v.nullable(count)),
      }),
    ),
    touched: time,
  }),
  homework: setWork,
  result: setWork,
};

const entry = v.object({
  kind: v.picklist(Object.keys(SHAPES) as Kind[]),
  id: v.pipe(v.string(), v.regex(/^[\w.-]{1,300}$/)),
  value: v.unknown(),
});

export function isEntry(candidate: unknown): candidate is Entry {
  try {
    if (!v.is(entry, candidate) || !v.is(SHAPES[candidate.kind], candidate.value)) return false;
  } catch {
    // Variations within variations, deeper than the stack.
    return false;
  }
  const { kind, id, value } = candidate as Entry;
  if (kind === 'seat') return id === seatId(value as Records['seat']);
  return !('id' in value) || value.id === id;
}

export const SETTINGS = v.partial(
  v.object({
    rules: v.nullable(rules),
    language: v.nullable(v.picklist(['en', 'fr', 'nl'])),
    highlights: v.picklist(['always', 'count', 'off']),
    theme: v.picklist(['system', 'light', 'dark']),
    numbers: v.boolean(),
    sound: v.boolean(),
    name: v.pipe(v.string(), v.maxLength(30)),
    muted: v.boolean(),
    classLink: v.nullable(v.object({ seed: count, theme: v.union([v.literal(''), theme]) })),
  }),
);
