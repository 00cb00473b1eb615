import { Refusal } from '../auth/refusal';
import { keyOf } from './codes';
import { readTable, type Table, textOf } from './csv';
import { MOST_FAULTS, refusalOf } from './faults';
import { KINDS, REFERENCE_LIMITS, type ReferenceRow, type TableKind } from './kinds';

/** The rows of a CSV file, all valid, and each once. */
export function readReference(
  kind: TableKind,
  bytes: Buffer,
): { rows: ReferenceRow[] } & Pick<Table, 'ignoredColumns'> {
  const { key, headers, needs, decisive, row: schema } = KINDS[kind];
  const layout = { headers, required: [key[0]], oneOf: needs, mostRows: REFERENCE_LIMITS.rows };
  const { rows, faults, ignoredColumns } = readTable(textOf(bytes), layout);
  const seen = new Map<string, { line: number; row: ReferenceRow }>();
  for (const { line, values } of rows) {
    if (faults.length >= MOST_FAULTS) break;
    const { data: row, error } = schema.safeParse(values);
    for (const { path, message } of error?.issues ?? []) faults.push({ line, field: path.join('.'), message });
    if (!row) continue;
    const identity = key.map((field) => keyOf(row[field] ?? '')).join('\n');
    const earlier = seen.get(identity);
    const field = earlier && decisive.find((name) => earlier.row[name] !== row[name]);
    if (field) faults.push({ line, field, message: `line ${earlier.line} gives ${row[key[0]]} another ${field}` });
    if (!earlier) seen.set(identity, { line, row });
  }
  if (faults.length > 0) throw refusalOf(faults);
  if (seen.size === 0) throw new Refusal(400, 'The file has no rows under its header.');
  return { rows: Array.from(seen.values(), ({ row }) => row), ignoredColumns };
}
