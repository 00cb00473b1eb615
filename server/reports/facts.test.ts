import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KIND, pack, packSeconds, unpack, unpackSeconds } from './facts';
import { silenceOf } from './silence';

test('a fact comes back as it was packed', () => {
  const facts = fc.record({
    kind: fc.constantFrom(...Object.values(KIND)),
    stateId: fc.nat(65_535),
    subject: fc.nat(2 ** 28 - 1),
    detail: fc.nat(65_535),
  });
  fc.assert(
    fc.property(
      facts,
      (fact) => void expect(unpack(String(pack(fact.kind, fact.stateId, fact.subject, fact.detail)))).toEqual(fact),
    ),
    { seed: 1 },
  );
});

test('rounded durations keep their order, and round to themselves', () => {
  const seconds = fc.integer({ min: 0, max: 340 }).map((power) => 2 ** (power / 10) - 1);
  fc.assert(
    fc.property(seconds, seconds, (one, other) => {
      const [less, more] = [Math.min(one, other), Math.max(one, other)].map(packSeconds);
      expect(less).toBeLessThanOrEqual(more);
      expect(more).toBeLessThan(65_536);
      expect(packSeconds(unpackSeconds(less))).toBe(less);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a silence is unusual by the partner’s own rhythm', () => {
  const every = (gap, times = 12) => Array.from({ length: times }, (_, index) => 1000 - index * gap);
  expect(silenceOf(every(1), 1004)).toBeUndefined();
  expect(silenceOf(every(1), 1005)).toMatchObject({ days: 5, usualGap: 1 });
  expect(silenceOf(every(30), 1045)).toBeUndefined();
  expect(silenceOf(every(30), 1060)).toMatchObject({ days: 60, usualGap: 30 });
  expect(silenceOf(every(1, 3), 1030)).toBeUndefined();
  expect(silenceOf([...every(1, 30), 900], 1010)).toMatchObject({ longestGap: 1 });
  expect(silenceOf(every(1), 1200)).toBeUndefined();
});
