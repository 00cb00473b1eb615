import sql from 'sql-template-tag';
import { Refusal } from '../auth/refusal';
import { demand, type Principal } from '../auth/roles';
import { placeIn } from '../pipeline/stock/table';
import { RESUME, SET_THRESHOLDS } from '../processes/vmi/record';
import { select } from '../queries/select';
import { keyOf } from '../reference/codes';
import type { ReferenceRow } from '../reference/kinds';
import { rulesFor } from '../reference/thresholds';
import { deleteRow, writeRows } from '../reference/write';
import type { Services } from '../runtime/services';
import type { Transaction } from '../store/transaction';
import { operation } from './operation';
import { eventBy, send } from './send';

const POSITIONS_AT_ONCE = 5000;

/** Gives positions their new thresholds, a location's together so that one order serves it. Says how many changed. */
async function renew(services: Services, principal: Principal, rows: ReferenceRow[] | 'all'): Promise<number> {
  const codes = rows === 'all' ? undefined : rows.map(({ item }) => keyOf(item ?? ''));
  const named =
    codes && sql`id IN (SELECT position_id FROM stock_code JOIN unnest(${codes}::text[]) code USING (code))`;
  const locations = await select<{ ids: string[] }>(
    services,
    sql`SELECT array_agg(id::text ORDER BY id) AS ids FROM stock_position WHERE ${named ?? sql`true`} GROUP BY location`,
  );
  let changed = 0;
  for (let ids: string[] = []; locations.length > 0; ids = []) {
    while (ids.length < POSITIONS_AT_ONCE && locations.length > 0) ids = ids.concat(locations.pop()?.ids ?? []);
    const results = await services.store.transaction(async (transaction) => {
      type Row = { id: string; key: string; buyerId: number | null; supplierId: number | null; snapshot: string };
      const { rows: cycles } = await transaction.query<Row>(
        'select id, key, buyer_id as "buyerId", supplier_id as "supplierId", snapshot from cycle where id = any($1::uuid[]) order by id',
        [ids],
      );
      const rules = await rulesFor(
        transaction,
        cycles.map((cycle) => placeIn({ ...cycle, snapshot: JSON.parse(cycle.snapshot) })),
      );
      const events = cycles.map(({ id }, index) => eventBy(principal, id, SET_THRESHOLDS, rules[index]));
      return services.store.applyWithin(transaction, events);
    });
    changed += results.filter(({ status }) => status === 'applied').length;
  }
  return changed;
}

interface Change {
  action: string;
  subject: string;
  rows: ReferenceRow[] | 'all';
  work(transaction: Transaction): Promise<void> | void;
}

/** Should it stop after the commit, each position gets its thresholds with its next report. */
async function change(services: Services, principal: Principal, { action, subject, rows, work }: Change) {
  const commit = operation<object>(
    { action, permission: 'resolve', kind: 'reference', subject: () => subject },
    async ({ transaction }) => work(transaction),
  );
  await commit(services, principal, {});
  return { positions: await renew(services, principal, rows) };
}

const nameOf = ({ item, location, partner }: ReferenceRow): string =>
  [item, location && `at ${location}`, partner && `of ${partner}`].filter(Boolean).join(' ');

export async function importThresholds(
  services: Services,
  principal: Principal,
  { bytes, replace = false }: { bytes: Buffer; replace?: boolean },
) {
  demand(principal, 'resolve');
  const { readReference } = await import('../reference/read');
  const { rows, ignoredColumns } = readReference('thresholds', bytes);
  const { positions } = await change(services, principal, {
    action: `${replace ? 'replace' : 'import'} thresholds`,
    subject: `${rows.length} rows`,
    rows: replace ? 'all' : rows,
    work: (transaction) => writeRows(transaction, 'thresholds', rows, replace),
  });
  return { rows: rows.length, ignoredColumns, positions };
}

export const saveThresholds = (services: Services, principal: Principal, row: ReferenceRow) =>
  change(services, principal, {
    action: 'change thresholds',
    subject: nameOf(row),
    rows: [row],
    work: (transaction) => writeRows(transaction, 'thresholds', [row], false),
  });

export const deleteThresholds = (services: Services, principal: Principal, row: ReferenceRow) =>
  change(services, principal, {
    action: 'delete from thresholds',
    subject: nameOf(row),
    rows: [row],
    async work(transaction) {
      if (!(await deleteRow(transaction, 'thresholds', row)))
        throw new Refusal(404, `There is no row for ${nameOf(row)}.`);
    },
  });

/** A retired position is replenished again, from its next count. */
export const resumePosition = operation<{ cycle: string; reason: string }>(
  {
    action: RESUME,
    permission: 'resolve',
    kind: 'cycle',
    subject: ({ cycle }) => cycle,
    reason: ({ reason }) => reason,
  },
  (services, principal, { cycle, reason }) => send(services, principal, cycle, RESUME, { reason }),
);
