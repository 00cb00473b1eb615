import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amountIn } from './typed-amount';

test('an amount is read back however a locale writes it', () => {
  const locale = fc.constantFrom('en-US', 'en-GB', 'fr-FR', 'fr-CH', 'de-DE', 'de-CH', 'nl-NL');
  const currency = fc.constantFrom('EUR', 'USD', 'GBP', 'CHF');
  fc.assert(
    fc.property(fc.integer({ min: -1e11, max: 1e11 }), locale, currency, (cents, where, code) => {
      const typed = (cents / 100).toLocaleString(where, { style: 'currency', currency: code, currencyDisplay: 'code' });
      expect(amountIn(typed)).toMatchObject({ values: [(Math.abs(cents) / 100).toFixed(2)], currency: code });
    }),
    { seed: 5 },
  );
});

test.each([
  ['$1488', ['1488']],
  ['1 488 euros', ['1488']],
  ['1 488,5 €', ['1488.5']],
  ['1,488', ['1488', '1.488']],
  ['INV 1488', undefined],
  ['001488', undefined],
  ['2026 31', undefined],
  ['1.2.3', undefined],
])('%s is %j', (typed, values) => {
  expect(amountIn(typed)?.values).toEqual(values);
});
