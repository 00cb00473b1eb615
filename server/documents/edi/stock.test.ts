import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDocuments } from '../read';
import { isSuppliersStock } from '../senders';
import { readMessage, readSet } from './testing/files';

const held = ({ stock }) => stock.map(({ location, quantities }) => [location, quantities]);

test.each([
  ['a total beside its lots', "QTY+145:30'QTY+145:10'GIN+BX+L1'QTY+145:20'GIN+BX+L2", [['W', { onHand: '30' }]]],
  ['lots alone', "QTY+145:10'DTM+361:20270101:102'QTY+145:20'DTM+361:20270201:102", [['W', { onHand: '30' }]]],
  [
    'a total beside its locations',
    "QTY+145:30'QTY+145:10'LOC+14+A'QTY+145:20'LOC+14+B",
    [
      ['A', { onHand: '10' }],
      ['B', { onHand: '20' }],
    ],
  ],
  ['a minimum beside one location', "QTY+97:5'QTY+145:10'LOC+14+A", [['A', { onHand: '10', minimum: '5' }]]],
  ['a movement', "QTY+145:10'QTY+145:4'INV+2", [['W', { onHand: '10' }]]],
  ['damaged goods, in the newer layout', "INV++1++1'QTY+145:10'INV++2++1'QTY+145:4", [['W', { onHand: '10' }]]],
])('an INVRPT with %s counts its stock once', (_, body, expected) => {
  expect(held(readMessage('INVRPT', `BGM+35+V1'NAD+GY+W'LIN+1++A'${body}`))).toEqual(expected);
});

test.each([
  ['QTY*34*40*EA~QTY*QH*7*EA~QTY*87*9*EA', { available: '40' }],
  ['QTY*34*38*EA~QTY*33*40*EA~QTY*26*60*EA~QTY*17*45*EA', { available: '40', onHand: '45' }],
  [
    'QTY*36*45*EA~QTY*27*5*EA~QTY*BQ*2*EA~QTY*72*60*EA~QTY*73*200*EA',
    { onHand: '45', committed: '5', backordered: '2', minimum: '60', maximum: '200' },
  ],
])('an 846 with %s gives each figure once', (body, expected) => {
  expect(readSet('846', `BIA*00*DD*B1*20261210~LIN**VN*A~${body}`).stock[0].quantities).toEqual(expected);
});

test('an 852 gives its period, pack and lead time, and one figure where two codes say the same', () => {
  const report = readSet(
    '852',
    'XQ*G*20261201*20261207~LIN**VN*A~PO4*12~ZA*OH*9*EA~ZA*QE*9*EA~ZA*TS*5*EA~ZA*QS*4*EA~ZA*QO*2*EA',
  );
  expect(report).toMatchObject({ since: '2026-12-01', stock: [{ pack: '12', itemTypes: '*VN' }] });
  expect(report.stock[0].quantities).toEqual({ onHand: '9', sold: '4', backordered: '2' });
  expect(readSet('846', 'BIA*00*DD*B1*20261210~LIN**VN*A~LDT*AF*2*WK~QTY*17*1*EA').stock[0].leadDays).toBe('14');
});

test.each(['N1*WH**92*A~QTY*33*1*EA~N1*WH**92*B~QTY*33*2*EA', 'QTY*33*1*EA~N1*WH**92*A~QTY*33*2*EA~N1*WH**92*B'])(
  'an 846 gives each location its own quantity: %s',
  (body) => {
    expect(held(readSet('846', `BIA*00*DD*B1*20261210~LIN**VN*A~${body}`))).toEqual([
      ['A', { available: '1' }],
      ['B', { available: '2' }],
    ]);
  },
);

test.each([
  ['DD', '', false],
  ['SI', '', true],
  ['DD', '~N1*SU**92*MILL', true],
  ['DD', '~N1*BY**92*SHOP', true],
  ['MB', '~N1*SU**92*SHOP', false],
])('whether an 846 of type %s%s from MILL to SHOP is of a supplier’s own stock', (type, party, expected) => {
  expect(isSuppliersStock(readSet('846', `BIA*00*${type}*B1*20261210${party}~LIN**VN*A~QTY*33*1*EA`))).toBe(expected);
});

const sample = `${process.env.EDICYCLE_SAMPLES}/corpus/x12/852-caret-terminator.edi`;

test.skipIf(!existsSync(sample))('the public 852 gives each location its own items', () => {
  const [report] = readDocuments(readFileSync(sample)).documents;
  const [first, second, third] = held(report);
  expect(report.stock.map(({ quantities }) => Object.keys(quantities))).toEqual([
    ['available', 'onOrder'],
    ['available'],
    ['backordered'],
  ]);
  expect([first[0] === second[0], second[0] === third[0]]).toEqual([true, false]);
});
