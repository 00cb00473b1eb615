// Carries any number of rows to one statement, as one parameter a column.

type Value = string | number | boolean | null | undefined;

interface ColumnType {
  /** The array that parameter `$n` stands for. */
  array(parameter: string): string;
  encode(values: Value[]): unknown;
  convert?(column: string): string;
}

// For values that cannot hold the separator, which includes all JSON. Joining spares the driver from escaping every
// quote, and the server from undoing it. An empty string is null.
const joined = (type: string, convert?: ColumnType['convert']): ColumnType => ({
  array: (parameter) => `string_to_array(${parameter}, chr(31), '')::${type}[]`,
  encode: (values) => values.join('\x1f'),
  convert,
});

const TYPES = {
  text: { array: (parameter) => `${parameter}::text[]`, encode: (values) => values },
  json: joined('text'),
  uuid: joined('uuid'),
  integer: joined('integer'),
  numeric: joined('numeric'),
  boolean: joined('boolean'),
  /** Milliseconds since the epoch. */
  instant: joined('bigint', (column) => `to_timestamp(${column} / 1000::float8)`),
  /** Bytes, given in hex. */
  hex: joined('text', (column) => `decode(${column}, 'hex')`),
  /** A list of ids, given as `{a,b}`. */
  uuids: joined('text', (column) => `${column}::uuid[]`),
  /** The id of the outbox row that this transaction wrote last. */
  lastOutboxId: joined('bigint', () => `(select currval('outbox_id_seq'))`),
} satisfies Record<string, ColumnType>;

export type Columns<Row> = Record<string, [type: keyof typeof TYPES, read: (row: Row) => Value]>;

export interface RowSet<Row> {
  /** The column names, between commas. */
  names: string;
  /** A query that gives the rows under those names. */
  select: string;
  values(rows: Row[]): unknown[];
}

export function rowSet<Row>(definition: Columns<Row>): RowSet<Row> {
  const columns = Object.entries(definition).map(([name, [type, read]]) => ({
    name,
    read,
    type: TYPES[type] as ColumnType,
  }));
  const names = columns.map(({ name }) => name).join(', ');
  const converted = columns.map(({ name, type }) => `${type.convert?.(name) ?? name} as ${name}`);
  const arrays = columns.map(({ name, type }, index) => `unnest(${type.array(`$${index + 1}`)}) as ${name}`);
  return {
    names,
    // In a FROM clause, `unnest` would first copy each array to a table of its own.
    select: `select ${converted.join(', ')} from (select ${arrays.join(', ')}) as given`,
    values: (rows) => columns.map(({ type, read }) => type.encode(rows.map(read))),
  };
}

/** A timestamp column as milliseconds since the epoch, which the driver reads as a number. */
export const milliseconds = (column: string): string => `round(extract(epoch from ${column}) * 1000)::float8`;
