// The write path plans each statement once, often while its tables are empty, and keeps that plan as they grow.
import { randomUUID } from 'node:crypto';
import { times } from 'es-toolkit/compat';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { KnownMatches } from '../../../server/pipeline/known-matches';
import { testServices } from '../../../server/runtime/testing';
import { simulate } from './simulation';
import { SETTINGS } from './worker';

const GROWING = ['cycle', 'history', 'document', 'interchange', 'reference', 'hold', 'acknowledgment', 'work_item'];
const INDEXES = `select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid, 1, true) as first
  from pg_index where indrelid::regclass::text = any($1)`;

const nodesOf = (plan) => [plan, ...(plan.Plans ?? []).flatMap(nodesOf)];

/** The tables and indexes that the statements' plans read from end to end. */
async function sweepsIn({ db, store }, statements) {
  const { rows: indexes } = await db.query(INDEXES, [GROWING]);
  const sweeps = [];
  for (const { name, text, values } of statements) {
    const { rows } = await store.transaction((transaction) => {
      transaction.send(`prepare planned as ${text}`);
      const explained = transaction.query(`explain (format json) execute planned(${values.map(() => 'null')})`);
      transaction.send('deallocate planned');
      return explained;
    });
    for (const node of nodesOf(rows[0]['QUERY PLAN'][0].Plan)) {
      const index = indexes.find((each) => each.name === node['Index Name']);
      if (index && !node['Index Cond']?.includes(`(${index.first} `)) sweeps.push(`${name}: ${index.name}`);
      if (node['Node Type'] === 'Seq Scan' && GROWING.includes(node['Relation Name']))
        sweeps.push(`${name}: ${node['Relation Name']}`);
    }
  }
  return sweeps;
}

test('no statement of the write path reads the whole of a table that grows', async () => {
  const query = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => query.mockRestore());
  const used = await testServices({ settings: stringify(SETTINGS) });
  await simulate(used, { seed: '1', steps: 400 });
  // No order of the simulation has so many invoices that their matches are looked up.
  const matches = times(5, () => ({ document: randomUUID() }));
  await used.store.transaction((transaction) => new KnownMatches(used.store.unitIn(transaction)).among([matches]));
  const prepared = query.mock.calls.flatMap(([call]) => (call.name && call.values?.length ? call : []));
  const statements = [...new Map(prepared.map((call) => [call.name, call])).values()];
  expect(statements.length).toBeGreaterThan(50);

  const careless = { name: 'careless', text: 'select id from cycle where process = $1', values: ['vmi'] };
  expect(await sweepsIn(await testServices(), [...statements, careless])).toEqual(['careless: cycle_identity']);
  await used.db.query('analyze');
  expect(await sweepsIn(used, statements)).toEqual([]);
});
