import type { Transaction } from '../store/transaction';
import { significantDigits } from './codes';
import { KINDS, type ReferenceRow, type TableKind } from './kinds';

const columnsOf = (fields: string[], rows: ReferenceRow[]) =>
  fields.map((field) => rows.map((row) => row[field] ?? null));
const given = (fields: string[]) => `unnest(${fields.map((_, index) => `$${index + 1}::text[]`)}) as given (${fields})`;

/** Says whether the row was there. */
export async function deleteRow(transaction: Transaction, kind: TableKind, row: ReferenceRow): Promise<boolean> {
  const { table, key } = KINDS[kind];
  const matches = key.map((field, index) => `${field} = $${index + 1}`).join(' and ');
  const values = key.map((field) => row[field] ?? '');
  return (await transaction.query(`delete from ${table} where ${matches} returning 1`, values)).rows.length > 0;
}

/** Adds and corrects rows. A field that they do not give keeps its value. */
export function writeRows(transaction: Transaction, kind: TableKind, rows: ReferenceRow[], replace: boolean): void {
  const { table, key, headers } = KINDS[kind];
  const [main, ...rest] = key;
  // The write path is tuned for a few rows by key, and this may join whole tables.
  transaction.send('set local enable_seqscan = on; set local enable_hashjoin = on; set local plan_cache_mode = auto');
  // One writer at a time. Invoices go on reading the old rows until the commit.
  transaction.send(`lock table ${table} in share row exclusive mode`);
  if (replace) transaction.send(`delete from ${table}`);

  // A GTIN that is stored with other zeros takes the new spelling, so that its row is corrected and not doubled.
  const gtins = rows.filter((row) => significantDigits(row[main] ?? ''));
  if (!replace && gtins.length > 0) {
    const same = rest.map((field) => `and stored.${field} = given.${field}`).join(' ');
    transaction.send(
      `update ${table} stored set ${main} = given.${main} from ${given(key)}
       where ltrim(stored.${main}, '0') = ltrim(given.${main}, '0') and stored.${main} <> given.${main}
         and length(stored.${main}) <= 14 ${same}`,
      columnsOf(key, gtins),
    );
  }
  const fields = Object.keys(headers).filter((field) => rows[0]?.[field] !== undefined);
  const [stored, fresh] = [table, 'excluded'].map((side) => fields.map((field) => `${side}.${field}`));
  transaction.send(
    `insert into ${table} (${fields}) select * from ${given(fields)}
     on conflict (${key}) do update set (${fields}) = (${fresh}) where (${stored}) is distinct from (${fresh})`,
    columnsOf(fields, rows),
  );
}
