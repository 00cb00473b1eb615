import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { answerFor } from '../api/files';
import { readDocuments } from '../documents/read';
import { acknowledgmentsFor } from '../documents/writing';
import { MOST_LISTED } from '../documents/writing/faults';
import { Precedents } from './precedents';
import { DocumentResults, PACK_SIZE } from './results';
import { desk } from './testing/desk';
import { order } from './testing/x12';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

test.each([PACK_SIZE, PACK_SIZE + 1, 3 * PACK_SIZE])(
  'the answer for %i documents has each in its place',
  async (count) => {
    const all = times(count, (index) => ({
      id: `${index}`,
      number: `É"${index}`,
      reason: null,
      cycles: ['c'],
      problems: [],
    }));
    const documents = new DocumentResults();
    for (const result of all) documents.add(result);
    const file = { id: 'file', problems: [{ code: 'text-outside' }] };
    const { body } = answerFor({ ...file, documents });
    expect(typeof body === 'string').toBe(count <= PACK_SIZE);
    expect(JSON.parse(typeof body === 'string' ? body : await text(body))).toEqual({ ...file, documents: all });
  },
);

test('a very large group is acknowledged the same from fewer precedents', () => {
  const [sound] = readDocuments(order('PO')).documents;
  const [{ problems }] = readDocuments(order('PO', { count: 99 })).documents;
  const faulty = [5, MOST_LISTED + 10, MOST_LISTED + 11];
  const models = times(MOST_LISTED + 500, (at) => ({
    ...sound,
    control: `${at}`,
    problems: faulty.includes(at) ? problems : [],
  }));
  const precedents = new Precedents(0);
  for (const model of models) precedents.add(model);
  const written = (received) => acknowledgmentsFor(received).map(({ write }) => write({ control: 1, now: 0 }));
  expect(written(precedents.all)).toEqual(written(models));
  expect(new Set(precedents.all).size).toBe(6);
});

test('messages that are not acknowledged do not make a group count as very large', () => {
  const [sound] = readDocuments(order('PO')).documents;
  const precedents = new Precedents(0);
  for (let at = 0; at < MOST_LISTED + 2; at++)
    precedents.add({ ...sound, control: `${at}`, type: at < MOST_LISTED ? '997' : '850' });
  expect(precedents.all.slice(-2).map(({ control }) => Number(control))).toEqual([MOST_LISTED, MOST_LISTED + 1]);
});

test('the interchanges of a file are acknowledged as it is read, and once each though it is cut short', async () => {
  const { receive, services } = await desk({ settings: 'us: { identifiers: [ACME] }' });
  const bytes = Buffer.concat(times(600, (index) => order(`PO-${index}`)));
  await services.db.query('ALTER TABLE document ADD CONSTRAINT cut CHECK (position < 550)');
  const acknowledged = async () =>
    (await services.db.query('SELECT first_position FROM acknowledgment ORDER BY 1')).rows.map(
      (row) => row.first_position,
    );
  await expect(receive(bytes)).rejects.toThrow('cut');
  expect(await acknowledged()).toEqual(times(499, (index) => index));

  await services.db.query('ALTER TABLE document DROP CONSTRAINT cut');
  await receive(bytes);
  expect(await acknowledged()).toEqual(times(600, (index) => index));
  expect((await services.db.query('SELECT last FROM control_number')).rows).toEqual([{ last: 600 }]);
});

test('a file whose end the database refuses fails alone among those of its commit', async () => {
  const { receive, services } = await desk();
  await services.db.query("ALTER TABLE interchange ADD CHECK (1 / (name <> 'odd' OR document_count IS NULL)::int = 1)");
  const results = await Promise.allSettled(['A', 'odd', 'B'].map((name) => receive(order(name), { name })));
  const applied = { value: { documents: [{ status: 'applied' }] } };
  expect(results).toMatchObject([applied, { reason: { code: '22012' } }, applied]);
});

test('a file is not finished without a document that could not be stored in any form', async () => {
  const { receive, services } = await desk();
  await services.db.query('ALTER TABLE document ADD CHECK (1 / (position - 1) IS NOT NULL)');
  await expect(receive(Buffer.concat(['A', 'B', 'C'].map((key) => order(key))))).rejects.toThrow('division');
  expect(await services.prisma.interchange.findMany()).toMatchObject([{ documentCount: null }]);
});
