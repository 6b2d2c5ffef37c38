// Picks among the legal routes that the server listed.

import type { LegalMove } from '../api/types';

/** One route of a legal move. */
export interface Choice {
  move: LegalMove;
  route: number[];
}

/** The routes that begin with these squares. */
export function following(legal: readonly LegalMove[], path: readonly number[]): Choice[] {
  return legal
    .flatMap((move) => move.routes.map((route) => ({ move, route })))
    .filter(({ route }) => startsWith(route, path));
}

export function startsWith(route: readonly number[], path: readonly number[]): boolean {
  return path.every((square, index) => route[index] === square);
}

/** The routes that go on from the path, and that a click on their last square stands for. */
export function shortcuts(legal: readonly LegalMove[], path: readonly number[]): Choice[] {
  const isPath = (squares: number[]): boolean => squares.join() === path.join();
  return following(legal, path).filter(({ move }) => !move.no_shortcut?.some(isPath));
}

export function onePerMove(choices: readonly Choice[]): Choice[] {
  return choices.filter(({ move }, index) => choices[index - 1]?.move !== move);
}

/** The choices that land on a square or take the piece on it. */
export function touching(choices: readonly Choice[], square: number): Choice[] {
  return choices.filter(
    ({ move, route }) => route.slice(1, -1).includes(square) || move.taken.includes(square),
  );
}

/** The landings that some of the moves have and others lack. */
export function tellingLandings(choices: readonly Choice[]): number[] {
  const moves = onePerMove(choices).length;
  const landings = unique(onePerMove(choices).flatMap(({ route }) => route.slice(1, -1)));
  return landings.filter((square) => onePerMove(touching(choices, square)).length < moves);
}

/** A route without the squares that all the others begin and end with. */
export function tellingPart(route: readonly number[], choices: readonly Choice[]): number[] {
  const differs = (at: number): boolean => choices.some((other) => other.route[at] !== route[at]);
  const places = [...route.keys()].filter(differs);
  return route.slice(places[0], (places.at(-1) ?? route.length) + 1);
}

/** Reads only the plain forms, so that they play at once. The server reads all others. */
export function typedChoices(legal: readonly LegalMove[], text: string): Choice[] {
  if (!/^\d+([-x ]\d+)+$/i.test(text)) return [];
  const squares = text.split(/\D/).map(Number);
  return squares.length === 2
    ? following(legal, squares.slice(0, 1)).filter(({ move }) => move.to === squares[1])
    : following(legal, squares).filter(({ route }) => route.length === squares.length);
}

export function unique(squares: readonly number[]): number[] {
  return [...new Set(squares)];
}

/** `3328` as `33-28`. Two or three digits are cut where that gives a legal move. */
export function separated(text: string, legal: readonly LegalMove[]): string {
  if (/^(\d\d){2,}$/.test(text)) return text.replace(/\d\d(?!$)/g, '$&-');
  if (!/^\d{2,3}$/.test(text)) return text;
  const cuts = [1, 2].map((cut) => [text.slice(0, cut), text.slice(cut)]);
  const fitting = cuts.filter(([start, end]) =>
    legal.some(({ from, to }) => from === Number(start) && to === Number(end)),
  );
  const [only, other] = fitting;
  return only && !other ? only.join('-') : text;
}
