import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatsOf } from './format';
import { formatRelative } from './time/format';

const { decimal, money } = formatsOf('en');

test('an amount keeps its exact value, however long', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^-?\d{1,30}(\.\d{1,12})?$/), (amount) => {
      expect(Big(money(amount).replaceAll(',', '')).eq(amount)).toBe(true);
    }),
    { seed: 1 },
  );
});

test('money has at least two decimals, and a quantity no needless ones', () => {
  expect(money('9007199254740993.1', 'USD')).toBe('9,007,199,254,740,993.10 USD');
  expect(money('-0.0125')).toBe('-0.0125');
  expect(decimal('1200.000')).toBe('1,200');
});

test.each([
  [5, 'just now'],
  [-90, '2 minutes ago'],
  [-3599, '1 hour ago'],
  [7 * 86_400 - 20, 'in 7 days'],
  [60 * 86_400, 'in 60 days'],
  [-800 * 86_400, '2 years ago'],
])('%i seconds from now is %s', (seconds, words) => {
  expect(formatRelative(seconds * 1000, 0, 'en')).toBe(words);
});
