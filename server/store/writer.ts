import { type Columns, rowSet } from './row-set';
import type { Transaction } from './transaction';

/** Sends one statement for all the rows, and none for no rows. */
export type Writer<Row> = (transaction: Transaction, rows: Row[]) => void;

function writer<Row>(name: string, text: string, values: (rows: Row[]) => unknown[]): Writer<Row> {
  const statement = { name, text };
  return (transaction, rows) => {
    if (rows.length > 0) transaction.send(statement, values(rows));
  };
}

export function inserter<Row>(table: string, columns: Columns<Row>, onConflict = ''): Writer<Row> {
  const { names, select, values } = rowSet(columns);
  return writer(`insert ${table}`, `insert into ${table} (${names}) ${select} ${onConflict}`, values);
}

/** Sets the given columns of the rows that the `id` column names. */
export function updater<Row>(table: string, purpose: string, columns: Columns<Row>): Writer<Row> {
  const { select, values } = rowSet(columns);
  const settings = Object.keys(columns).flatMap((name) => (name === 'id' ? [] : `${name} = new.${name}`));
  const text = `update ${table} set ${settings.join(', ')} from (${select}) as new where ${table}.id = new.id`;
  return writer(`update ${table} ${purpose}`, text, values);
}
