import { expect, test } from 'vitest';
import { DocumentResults, PACK_SIZE } from '../../server/intake/results';
import { describeFiles, inJson, isAtFault, summarise } from './report';

function fileOf(path, count) {
  const documents = new DocumentResults();
  for (let index = 0; index < count; index++) {
    const status = index === 5 ? 'rejected' : 'applied';
    documents.add({ type: '850', number: `"${index}\n`, status, reason: null, cycles: ['a', 'b'], problems: [] });
  }
  return { path, status: count > 0 ? 'read' : 'skipped', reason: null, id: null, documents, problems: [] };
}

const files = [fileOf('large', 2 * PACK_SIZE + 1), fileOf('none', 0), fileOf('small', 1)];
const report = { files, summary: summarise(files) };

test('the report in lines is the JSON of the whole', () => {
  const whole = { ...report, files: files.map((file) => ({ ...file, documents: [...file.documents] })) };
  expect([...inJson(report)].join('\n')).toBe(JSON.stringify(whole, null, 2));
});

test('packed documents are listed, aligned and counted like the others', () => {
  const lines = [...describeFiles(report)];
  expect(lines).toHaveLength(2 * PACK_SIZE + 6);
  expect(lines[6].indexOf('rejected')).toBe(lines[2 * PACK_SIZE].indexOf('applied'));
  expect(lines.at(-1)).toBe('3 files (2 read, 1 skipped), 2,002 documents (2,001 applied, 1 rejected).');
  expect(isAtFault(report)).toBe(true);
});
