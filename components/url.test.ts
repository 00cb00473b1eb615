import fc from 'fast-check';
import { expect, test } from 'vitest';
import { href, readFilters, refine, sameSitePath } from './url';

test('a filter comes back from its address as it went in', () => {
  const value = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => text === text.trim());
  fc.assert(
    fc.property(value, (q) => {
      const { searchParams } = new URL(href('/search', { q }), 'http://localhost');
      expect(readFilters(Object.fromEntries(searchParams))).toEqual({ q });
    }),
    { seed: 1 },
  );
});

test('changing a filter keeps the others and leaves the cursor behind', () => {
  const filters = { state: 'SENT', test: false, after: 'cursor' };
  expect(refine('/cycles', filters, { escalated: true })).toBe('/cycles?state=SENT&test=false&escalated=true');
  expect(refine('/cycles', filters, { state: '' })).toBe('/cycles?test=false');
});

test('a sign-in returns to a path on this site, and nowhere else', () => {
  expect(sameSitePath('/cycles?state=SENT')).toBe('/cycles?state=SENT');
  const piece = fc.constantFrom('/', '\\', '.', '..', '\t', '%2f', '@', 'https:', 'elsewhere.test');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      expect(new URL(sameSitePath(pieces.join('')), 'http://localhost').host).toBe('localhost');
    }),
    { seed: 1, numRuns: 3000, examples: [[['/', '.', '/', '/', 'elsewhere.test']]] },
  );
});
