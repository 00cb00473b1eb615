import pMap from 'p-map';
import type pg from 'pg';
import { IS_INVOICE, inPages } from '../database';
import { type ArchivedObject, decode, HISTORY_FORMAT, type HistoryFile } from '../formats';
import { ALTERED_IN_DATABASE } from '../originals';
import type { Removals } from '../removals';
import { bySize, damageTo, OBJECT_COLUMNS } from '../shelf';
import { AT_ONCE } from '../vaults/vault';
import type { Vaults } from '../vaults/vaults';
import type { Fault, Faults } from './faults';
import { Names } from './names';

/** With what the database says now: a history's hash at that length, or a file's digest. */
type Row = ArchivedObject & { stored: string | null; size: number };

const OBJECTS = `select ${OBJECT_COLUMNS}, coalesce(size, 0) as size,
    coalesce(interchange.sha256, (
      select encode(hash, 'hex') from history where cycle_id = subject and seq = archive_object.seq)) as stored
  from archive_object left join interchange on interchange.id = subject`;
const ALTERED_FILES = `select id, coalesce(name, id::text) as name from interchange
  where case when exists (select from document where interchange_id = interchange.id and ${IS_INVOICE}) then sha256
    else coalesce(erased_sha256, sha256) end <> encode(sha256(coalesce(
    (select string_agg(bytes, '' order by piece) from interchange_content where interchange_id = id), '')), 'hex')`;
const INVOICES_IN = `select distinct number from document
  where interchange_id = $1 and number is not null and ${IS_INVOICE} order by number`;

/** A file's fault is that of each invoice in it. */
async function blameFile(pool: pg.Pool, id: string, fault: Fault, faults: Faults): Promise<void> {
  const { rows } = await pool.query<{ number: string }>(INVOICES_IN, [id]);
  if (rows.length === 0) faults.add(fault);
  for (const { number } of rows) faults.add({ ...fault, key: number });
}

function faultOf(row: Row, bytes: Buffer | undefined, names: Names): string | undefined {
  const damage = damageTo(row, bytes);
  if (damage || !bytes) return damage;
  const file = row.seq === 0 ? undefined : decode<HistoryFile>(bytes, HISTORY_FORMAT);
  if (file) names.note(row.name, file);
  const archived = row.seq === 0 ? row.sha256 : file?.cycle.head;
  return archived === row.stored ? undefined : `The database no longer holds what was archived as ${row.name}`;
}

/** Reads every archived object, and gives their number. */
export async function verifyObjects(
  pool: pg.Pool,
  vaults: Vaults,
  removals: Removals,
  faults: Faults,
): Promise<number> {
  let count = 0;
  const names = new Names(pool, faults);
  async function check(row: Row): Promise<void> {
    const bytes = await vaults.read(row);
    if (!bytes || row.stored === null) {
      // Retention may be at work, or have been cut short. The date is held to the seals when they are checked.
      await removals.refresh();
      if (removals.excuse(row.subject, row.retainUntil)) return;
    }
    const message = faultOf(row, bytes, names);
    const { subject, seq, key, name: object } = row;
    if (message && seq === 0) await blameFile(pool, subject, { key, object, message }, faults);
    else if (message) faults.add({ key, cycle: subject, seq, object, message });
  }
  await inPages<Row>(pool, { text: OBJECTS }, async (rows) => {
    for (const group of bySize(rows)) await pMap(group, check, AT_ONCE);
    await names.compare();
    count += rows.length;
  });
  return count;
}

/** The files in the database, invoices or not. It digests them itself, so that they need not travel. */
export function verifyStoredFiles(pool: pg.Pool, faults: Faults): Promise<void> {
  return inPages<{ id: string; name: string }>(pool, { text: ALTERED_FILES }, async (rows) => {
    for (const { id, name } of rows) await blameFile(pool, id, { message: `${ALTERED_IN_DATABASE} (${name})` }, faults);
  });
}
