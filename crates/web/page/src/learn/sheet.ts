// The positions of a printed sheet. The same address always gives the same ones.

import { ask } from '../api/client.svelte';
import type { Drill, GameView, PuzzleGrade, PuzzleView, Rules, Theme } from '../api/types';
import { piecesOf, turnOf, written } from '../board/pieces';
import { numbersOf } from '../puzzles/ladder';
import { t } from '../words';
import { TOP_LEVEL } from './schedule';

export const SHEET_SIZES = [6, 12, 18, 24];

export interface SheetItem {
  fen: string;
  task: string;
  answer: string;
  /** Drawn on the answers' page. */
  routes: number[][];
  /** A puzzle's own number. */
  number?: number;
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export function drillSheet(
  rules: Rules,
  themes: Theme[],
  count: number,
  seed: number,
): Promise<SheetItem[]> {
  const item = async (index: number): Promise<SheetItem> => {
    const theme = themes[index % themes.length] ?? 'longest';
    const level = 1 + Math.floor((index * TOP_LEVEL) / count);
    const query = `rules=${rules}&theme=${theme}&level=${level}&seed=${(seed * 100 + index) % 2 ** 32}`;
    const { fen } = await ask<Drill>(`drills?${query}`);
    const { legal } = await ask<GameView>('game', { rules, fen });
    const routes = legal.flatMap((move) => move.routes.slice(0, 1));
    const answer = t('sheet-drill-answer', {
      moves: routes.map((route) => written(piecesOf(fen), route)).join(' / '),
      count: legal[0]?.taken.length ?? 0,
      rule: t(`theme-${theme}-about`),
    });
    return {
      fen,
      task: t('sheet-drill', { side: t(turnOf(fen)) }),
      answer,
      routes: routes.slice(0, 1),
    };
  };
  return Promise.all(range(count).map(item));
}

export async function puzzleSheet(
  rules: Rules,
  lengths: number[],
  count: number,
  seed: number,
): Promise<SheetItem[]> {
  const grades = await ask<PuzzleGrade[]>('puzzles');
  const item = async (index: number): Promise<SheetItem> => {
    const numbers = numbersOf(grades, lengths[Math.floor((index * lengths.length) / count)] ?? 2);
    const wanted = numbers[(seed * count + index) % numbers.length] ?? 1;
    const { fen, number, steps } = await ask<PuzzleView>(`puzzles/${wanted}?rules=${rules}`);
    // Draughts books put the opponent's moves in brackets.
    const moves = steps.map(({ played }, ply) =>
      ply % 2 === 0 ? played.text : `(${played.text})`,
    );
    return {
      fen,
      number,
      task: t('sheet-puzzle', { side: t(turnOf(fen)), moves: Math.ceil(steps.length / 2) }),
      answer: moves.join(' '),
      routes: steps.slice(0, 1).map(({ played }) => played.route),
    };
  };
  return Promise.all(range(count).map(item));
}
