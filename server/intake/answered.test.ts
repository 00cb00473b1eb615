import { expect, test } from 'vitest';
import { Transaction } from '../store/transaction';
import { findAnswered } from './answered';
import { desk } from './testing/desk';
import { order } from './testing/x12';

const COPIES = `insert into document
  select (jsonb_populate_record(document, jsonb_build_object('id', gen_random_uuid(), 'position', n, 'model', '{}'))).*
  from document, generate_series(1, 5000) as n`;

test('an answer finds its envelope by control number, even where nearly all documents share one', async () => {
  const { send, services } = await desk();
  const { id: documentId } = await send(order('PO'));
  await services.db.query(COPIES);
  await services.db.query('analyze document');
  const inquiries = [{ interchangeControl: '987654' }, { groupControl: '987654' }].map((receipt) => ({
    documentId,
    test: false,
    ends: { sender: 'SHOP', receiver: 'ACME', mailboxes: 'SHOP>ACME' },
    about: { receipt },
  }));
  const plans = [];
  await services.store.transaction(async (transaction) => {
    const query = async ({ text, values }) => {
      const { rows } = await transaction.query(`explain (analyze, costs off, timing off) ${text}`, values);
      plans.push(rows.map((row) => row['QUERY PLAN']).join('\n'));
      return { rows: [] };
    };
    await findAnswered(new Transaction({ query }), inquiries);
  });
  expect(plans).toHaveLength(2);
  for (const plan of plans) expect(plan).not.toMatch(/document_pkey|Rows Removed/);
});
