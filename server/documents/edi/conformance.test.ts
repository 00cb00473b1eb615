import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inspect } from '../inspect';
import { maskSecrets } from '../mask';

const samples = process.env.EDICYCLE_SAMPLES;
const load = (file) => readFileSync(join(samples, 'corpus', file));
const files = samples ? JSON.parse(load('expected.json')).filter(({ file }) => /^(x12|edifact)\//.test(file)) : [];
const QUIRKS = ['character-set', 'invalid-date', 'missing-value'];
const LOSES_DATA = /SE01 says|UNT says|has no UNZ/;

describe.skipIf(!samples)('the public X12 and EDIFACT files', () => {
  test('are all there', () => expect(files.length).toBeGreaterThan(60));

  test.each(files)('$file gives its values and its defects', ({ file, standard, documents, defects }) => {
    const found = inspect(load(file));
    expect(found).toMatchObject({ standard, documents });
    expect(inspect(maskSecrets(load(file))).documents).toEqual(found.documents);
    const faults = found.problems.filter(({ code }) => !QUIRKS.includes(code));
    expect(faults.length > 0).toBe(defects.length > 0);
    expect(found.problems.some(({ severity }) => severity === 'error')).toBe(
      defects.some((defect) => LOSES_DATA.test(defect)),
    );
  });
});
