// An item's answer, for a sheet, a projector or a result.

import { ask } from '../../api/client.svelte';
import type { PlyView, Rules, SetItem } from '../../api/types';
import { t } from '../../words';
import { capturesToList } from '../tasks.svelte';
import { drillTheme, isEnding } from './items';

/** A draw can be held for many moves, of which the first show how. */
const HELD_PLIES_SHOWN = 7;

export interface Step {
  /** The position that the route is drawn or played in. */
  before: string;
  route: number[];
  /** Null where the route is one of several to compare, and is only drawn. */
  after: string | null;
  text: string;
}

export interface Solution {
  steps: Step[];
  text: string;
}

export async function solutionOf(item: SetItem, rules: Rules): Promise<Solution> {
  if (item.kind === 'list' || item.kind === 'count') return allCaptures(item, rules);
  if (item.kind === 'play' || item.kind === 'landing') return legalCaptures(item, rules);
  if (isEnding(item)) return bestPlay(item, rules);
  if (item.kind === 'lesson') return taught(item, rules);
  const { plies } = await ask('game', { rules, fen: item.fen, moves: item.line });
  return lineOf(item.fen, plies, item.also ?? []);
}

/** `others` are first moves that will do as well. */
function lineOf(
  start: string,
  plies: readonly Pick<PlyView, 'text' | 'route' | 'fen'>[],
  others: readonly string[],
): Solution {
  const steps = plies.map(({ route, fen, text }, ply) => ({
    before: plies[ply - 1]?.fen ?? start,
    route,
    after: fen,
    // Draughts books put the opponent's moves in brackets.
    text: ply % 2 === 0 ? text : `(${text})`,
  }));
  const line = steps.map(({ text }) => text).join(' ');
  const moves = others.join(', ');
  return { steps, text: moves ? t('sets-also', { line, moves }) : line };
}

async function bestPlay({ fen }: SetItem, rules: Rules): Promise<Solution> {
  const { goal, line, start } = await ask('endings/position', { rules, fen });
  const others = start.keeping.map(({ text }) => text).filter((text) => text !== line[0]?.text);
  return lineOf(fen, goal === 'hold' ? line.slice(0, HELD_PLIES_SHOWN) : line, others);
}

/** The right move in the item's position, if one of the lesson's tasks comes by it. */
async function taught({ number, fen }: SetItem, rules: Rules): Promise<Solution> {
  const step = (await ask('lessons', { rules }))[(number ?? 0) - 1];
  if (step) {
    const moves = step.legal.filter((move) => step.accepted.includes(move.fen));
    const plies = moves.map(({ text, fen, routes: [route = []] }) => ({ text, fen, route }));
    return lineOf(step.fen, plies.slice(0, 1), []);
  }
  const { tasks } = await ask('course/lessons/{number}', { rules, number: String(number) });
  const turn = tasks.flatMap(({ turns }) => turns).find((turn) => turn.fen === fen);
  return lineOf(fen, turn?.tries[0]?.plies ?? [], []);
}

async function allCaptures({ fen }: SetItem, rules: Rules): Promise<Solution> {
  const { captures } = await capturesToList({ rules, fen });
  const all = captures.map(({ from, taken, routes: [route = []] }) => ({
    before: fen,
    route,
    after: null,
    text: `${t('task-list-item', { from, count: taken.length })}.`,
  }));
  const texts = all.map(({ text }) => text);
  const steps = all.filter(({ text }, index) => texts.indexOf(text) === index);
  return { steps, text: steps.map(({ text }) => text).join(' ') || t('sets-no-capture') };
}

async function legalCaptures(item: SetItem, rules: Rules): Promise<Solution> {
  const { legal } = await ask('game', { rules, fen: item.fen });
  const steps = legal.map(({ routes: [route = []] }) => ({
    before: item.fen,
    route,
    after: null,
    text: route.join('x'),
  }));
  const text = t('sheet-drill-answer', {
    moves: steps.map(({ text }) => text).join(' / '),
    count: legal[0]?.taken.length ?? 0,
    rule: drillTheme(item, '-about') ?? '',
  });
  return { steps, text };
}
