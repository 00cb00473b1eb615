import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inspect } from '../inspect';
import { maskSecrets } from '../mask';

const samples = process.env.EDICYCLE_SAMPLES;
const load = (file) => readFileSync(join(samples, 'corpus', file));
const files = samples ? JSON.parse(load('expected.json')).filter(({ standard }) => standard === 'cxml') : [];

describe.skipIf(!samples)('the public cXML files', () => {
  test('are all there', () => expect(files.length).toBeGreaterThanOrEqual(8));

  test.each(files)('$file gives its values, masked or not', ({ file, standard, documents }) => {
    const masked = maskSecrets(load(file));
    for (const bytes of [load(file), masked])
      expect(inspect(bytes)).toMatchObject({ standard, documents, problems: [] });
    expect(masked.toString()).not.toMatch(/<SharedSecret>[^*]/);
  });
});
