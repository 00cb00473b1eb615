import { expect, test } from 'vitest';
import { readReference } from './read';

const read = (text) => readReference('thresholds', Buffer.from(text)).rows;

test.each([
  ['1200', '1200'],
  ['1 200', '1200'],
  ['1’200', '1200'],
  ['1,200.50', '1200.5'],
  ['1.200,5', '1200.5'],
  ['1,200,000', '1200000'],
  ['１２', '12'],
  ['12,5', '12.5'],
  ['0,125', '0.125'],
  ['1.2E+03', '1200'],
  ['-', null],
])('the figure %s is %s', (typed, maximum) => {
  expect(read(`Code article;Magasin;Stock maxi\n007;01;${typed}`)).toEqual([
    { item: '007', location: '01', partner: '', maximum },
  ]);
});

test('a price and a lead time may carry their unit', () => {
  expect(read('SKU,Unit price,Lead time (days),Currency\nA,$2.50,5 days,usd')).toMatchObject([
    { price: '2.5', lead: '5', currency: 'USD' },
  ]);
});

test.each([
  ['item;max\nA;1,200', 'line 2, maximum: 1,200 can be read two ways'],
  ['item,min,max\nA,50,40', 'line 2, maximum: must be more than the minimum'],
  ['item,min\nA,-5', 'line 2, minimum: -5 must be a number from 0'],
  ['item,min\nA,5\nA,6', 'line 3, minimum: line 2 gives A another minimum'],
  ['item,colour\nA,red', 'line 1, minimum: the header has no such column'],
])('%j is refused by its line', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
