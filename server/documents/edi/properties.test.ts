import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskSecrets } from '../mask';
import { lineAmount } from './lines';
import { decimalsOf, sum } from './numbers';
import { codes, examples, hasError, read, set, wrap, x12File } from './testing/files';

const check = (property, numRuns = 400) => fc.assert(property, { seed: 850, numRuns });
const example = fc.constantFrom(...examples);
const content = ({ interchange, ...document }) => ({
  ...document,
  interchange: { ...interchange, delimiters: undefined },
});

test('any delimiters and wrapping give the same model and digest', () => {
  const delimiters = fc.shuffledSubarray([...'*~|^!}\\<`=\x1c\x1d\x1f\t§…'], { minLength: 4, maxLength: 4 });
  const layout = fc.oneof(fc.integer({ min: 3, max: 130 }), fc.constant('line by line'));
  check(
    fc.property(
      example,
      delimiters,
      layout,
      fc.constantFrom('\n', '\r\n', '\r'),
      ({ standard, text }, chosen, width, lineEnd) => {
        const usual = standard === 'x12' ? '~*>' : "'+:?";
        const used = width === 'line by line' ? [lineEnd, ...chosen.slice(1)] : chosen;
        const flat = [...text.replaceAll('\n', '')]
          .map((character) => used[usual.indexOf(character)] ?? character)
          .join('');
        const reading = read(width === 'line by line' ? flat : wrap(flat, width, lineEnd));
        expect(reading.documents.map(content)).toEqual(read(text).documents.map(content));
        expect(reading.problems).toEqual([]);
      },
    ),
    1500,
  );
});

test('a file cut anywhere before its last terminator is never free of errors', () => {
  for (const { text } of examples) {
    for (let length = 0; length < text.trimEnd().length - 1; length++) {
      const reading = read(text.slice(0, length));
      const flagged = reading.documents.length > 0 ? reading.documents.every(hasError) : hasError(reading);
      if (!flagged) expect.fail(`No error for ${text.slice(0, length)}`);
    }
  }
});

test('damaged files never throw, and give text that a database takes', () => {
  const junk = fc.oneof(
    fc.uint8Array({ maxLength: 6 }),
    fc.constantFrom(...examples.flatMap(({ text }) => text.split('\n'))),
    fc.constantFrom(..."*+:~?'\0-.,0"),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), junk), { maxLength: 8 });
  check(
    fc.property(example, edits, ({ text }, changes) => {
      const file = changes.reduce((bytes, [position, removed, inserted]) => {
        const at = position % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, at), Buffer.from(inserted), bytes.subarray(at + removed)]);
      }, Buffer.from(text));
      expect(JSON.stringify(read(file))).not.toMatch(/\\u0000|\\ud[89a-f]|:""|:null|NaN/);
      expect(maskSecrets(file)).toHaveLength(file.length);
    }),
    3000,
  );
});

test('arbitrary bytes never throw', () => {
  const start = fc.constantFrom('', 'ISA*00*', 'UNB+UNOA:', 'UNH+1+INVOIC:', 'ST*820*1~', '\xff\xfe');
  check(
    fc.property(start, fc.uint8Array({ maxLength: 300 }), (head, tail) => {
      const file = Buffer.concat([Buffer.from(head, 'latin1'), tail]);
      const reading = read(file);
      expect([reading, ...reading.documents].some(hasError)).toBe(true);
      expect(maskSecrets(file)).toHaveLength(file.length);
    }),
  );
});

const decimal = fc
  .tuple(
    fc.oneof(fc.integer({ min: -99_999_999, max: 99_999_999 }), fc.integer({ min: -2000, max: 20_000 })),
    fc.nat(5),
  )
  .map(([digits, places]) => new Big(digits).div(10 ** places).toFixed(places));

test('a line amount is exact', () => {
  check(
    fc.property(decimal, decimal, (quantity, price) => {
      expect(lineAmount({ quantity, price, items: [] })).toBe(new Big(quantity).times(price).round(2).toFixed(2));
    }),
    3000,
  );
});

test('a sum is exact, and keeps the decimals of its most precise term', () => {
  check(
    fc.property(fc.array(decimal, { minLength: 2, maxLength: 4 }), (terms) => {
      const exact = terms.reduce((total, term) => total.plus(term), new Big(0));
      expect(sum(terms)).toBe(exact.toFixed(Math.max(...terms.map(decimalsOf))));
    }),
    3000,
  );
});

test('a message of megabytes reads as a small one does, and leaves no trace in the next', () => {
  const order = (count) =>
    set('850', `BEG*00*SA*P1${'~PO1*1*2*EA*3.50**VP*ÉTAU-7~PID*F****Bench vice '.repeat(count)}`);
  const [before, large, after] = read(x12File(order(1), order(45_000), order(1))).documents;
  expect(before.lines).toMatchObject([{ items: ['ÉTAU-7'], description: 'Bench vice', amount: '7.00' }]);
  expect([large.lines.length, large.lines.at(-1), large.problems]).toEqual([45_000, before.lines[0], []]);
  expect([after.lines, after.digest]).toEqual([before.lines, before.digest]);
});

test('a message of too many values is refused, and the next is read', () => {
  const crowded = set('850', `BEG*00*SA*P1${`~MSG${'*'.repeat(1_000_000)}X`.repeat(12)}`);
  const { documents } = read(x12File(crowded, set('850', 'BEG*00*SA*P2')));
  expect(documents.map(codes)).toEqual([['limit-exceeded'], []]);
  expect(documents[1].number).toBe('P2');
});
