import { expect, test } from 'vitest';
import { afterDrill, classDrills, levelOf, nextDrill, themesOf } from './schedule';

function drill(count, isRight) {
  let drilled = {};
  return Array.from({ length: count }, () => {
    const plan = nextDrill(drilled, themesOf('house'), 0);
    drilled = afterDrill(drilled, plan.theme, isRight(plan));
    return plan;
  });
}

test('right answers go round all themes, and rise to the top level', () => {
  const plans = drill(60, () => true);
  expect(plans.slice(0, 6).map(({ theme }) => theme)).toEqual(themesOf('house'));
  expect([plans[0].level, plans.at(-1).level]).toEqual([1, 5]);
  expect(new Set(plans.map(({ task }) => task))).toEqual(new Set(['play', 'list', 'landing']));
});

test('a missed theme comes back sooner, and stays easy', () => {
  const plans = drill(60, ({ theme }) => theme !== 'far_row');
  const of = (name) => plans.filter(({ theme }) => theme === name);
  expect(of('far_row').length).toBeGreaterThan(2 * of('longest').length);
  expect(of('far_row').at(-1).level).toBe(levelOf());
});

test("a class's link keeps its meaning, and fmjd has no tie-break", () => {
  const plans = classDrills(themesOf('fmjd'), 7).map((plan) => Object.values(plan).join(' '));
  expect(plans).toEqual([
    'longest 1 70 play',
    'backward 1 71 play',
    'king_landing 2 72 landing',
    'far_row 2 73 play',
    'jumped_blocks 3 74 play',
    'longest 3 75 list',
    'backward 4 76 list',
    'king_landing 4 77 play',
    'far_row 5 78 list',
    'jumped_blocks 5 79 list',
  ]);
});
