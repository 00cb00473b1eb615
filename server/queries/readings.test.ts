import { expect, test } from 'vitest';
import { readingsOf } from './readings';

test.each([
  'Où en est la facture n°FA 31 ?',
  'facture Nº FA-31',
  'where’s my invoice #fa/31',
  'avis d’expédition : FA31',
  'FA31 invoice',
])('%s asks for FA31', (typed) => {
  expect(readingsOf(typed).at(-1)).toMatchObject({ term: 'FA31', partial: true });
});
