import { expect, test } from 'vitest';
import { roundsOf } from './rounds';

test('a long remittance goes in rounds that keep each item whole, in the order of its orders', () => {
  const parts = Array.from({ length: 2500 }, (_, index) => 2499 - index);
  const to = (process) => parts.map((part) => ({ documentId: 'R', process, data: { part } }));
  const rounds = roundsOf([...to('order'), ...to('invoice')]);
  expect(rounds.map(({ length }) => length)).toEqual([2000, 2000, 1000]);
  expect(rounds.flat().map(({ process, data }) => `${process} ${data.part}`)).toEqual(
    parts.flatMap((part) => [`order ${part}`, `invoice ${part}`]),
  );
});

test('an invoice for very many orders is not cut', () => {
  const deliveries = Array.from({ length: 2500 }, () => ({ documentId: 'I', data: {} }));
  expect(roundsOf(deliveries)).toHaveLength(1);
});
