import { expect, test } from 'vitest';
import { REPORTS } from './reported';

test.each(Object.keys(REPORTS))('the data of %s may have a member that is called toString', (name) => {
  const outcome = (lines) => REPORTS[name].safeParse({ lines }).success;
  expect(outcome([{ toString: 1 }])).toBe(outcome([{ other: 1 }]));
});
