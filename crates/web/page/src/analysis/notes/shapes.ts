// Arrows and rings in a comment, as lidraughts has them: `[%csl G28,R05][%cal Y3228]`.

import { t } from '../../words';

export const BRUSHES = ['G', 'R', 'B', 'Y'] as const;
export type Brush = (typeof BRUSHES)[number];

/** A ring ends where it begins. */
export interface Shape {
  brush: Brush;
  from: number;
  to: number;
}

const COMMAND = /\[%c[as]l\s([^\]]*)\]/g;

/** `G28` or `G3228`. Any other letter is blue, as on lidraughts. */
export function readShape(text: string): Shape | null {
  const [, letter, start, end = start] = /^([a-z])(\d\d)(\d\d)?$/i.exec(text) ?? [];
  const [from, to] = [Number(start), Number(end)];
  if (![from, to].every((square) => square >= 1 && square <= 50)) return null;
  return { brush: BRUSHES.find((brush) => brush === letter?.toUpperCase()) ?? 'B', from, to };
}

const entriesOf = (list: string): string[] => list.split(/[\s,]+/).filter(Boolean);

export function shapesIn(comment: string): Shape[] {
  const entries = [...comment.matchAll(COMMAND)].flatMap(([, list = '']) => entriesOf(list));
  const shapes = entries.flatMap((entry) => readShape(entry) ?? []);
  return [...new Map(shapes.map((shape) => [`${shape.from} ${shape.to}`, shape])).values()];
}

/** The comment with these shapes in place of its own. Entries that are not understood stay. */
export function withShapes(comment: string, shapes: readonly Shape[]): string {
  const command = (name: string, entries: string[]): string =>
    entries.length > 0 ? `[%${name} ${entries.join(',')}]` : '';
  const rest = comment.replace(COMMAND, (whole, list: string) => {
    const foreign = entriesOf(list).filter((entry) => !readShape(entry));
    return command(whole.slice(2, 5), foreign);
  });
  const digits = (square: number): string => String(square).padStart(2, '0');
  const rings = shapes.flatMap(({ brush, from, to }) => (from === to ? brush + digits(to) : []));
  const arrows = shapes.flatMap(({ brush, from, to }) =>
    from === to ? [] : brush + digits(from) + digits(to),
  );
  return `${command('csl', rings)}${command('cal', arrows)} ${rest.trim()}`.trim();
}

/** Drawing a shape again removes it or, with another brush, recolours it. */
export function toggled(shapes: readonly Shape[], drawn: Shape): Shape[] {
  const old = shapes.find(({ from, to }) => from === drawn.from && to === drawn.to);
  const others = shapes.filter((shape) => shape !== old);
  return old?.brush === drawn.brush ? others : [...others, drawn];
}

export function describe(shapes: readonly Shape[]): string {
  const sentence = ({ brush, from, to }: Shape): string =>
    t(from === to ? 'shape-ring' : 'shape-arrow', { colour: t(`brush-${brush}`), from, to });
  return shapes.map(sentence).join(' ');
}
