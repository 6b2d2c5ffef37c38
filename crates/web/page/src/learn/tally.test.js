import { expect, test } from 'vitest';
import { drilledOf } from './tally';

const drill = (right) => ({ theme: 'longest', right });

test('answers raise the standing', () => {
  const { longest } = drilledOf([], [drill(false), drill(true), drill(true)]);
  expect(longest).toMatchObject({ seen: 3, right: 2, standing: 2 });
});

test('the totals of two browsers and later answers add up', () => {
  const totals = (standing) => ({ drills: { longest: { seen: 3, right: 2, standing, due: 4 } } });
  const { longest } = drilledOf([totals(1), totals(2)], [drill(true)]);
  expect(longest).toMatchObject({ seen: 7, right: 5, standing: 3 });
});
