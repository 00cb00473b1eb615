import type pg from 'pg';
import { milliseconds } from '../../store/row-set';
import { columns } from '../database';
import { type ArchivedObject, type Head, type Seal, sealName } from '../formats';
import type { Removals } from '../removals';
import { type LastSeal, sealsIn } from '../sealer';
import type { Vaults } from '../vaults/vaults';
import type { Faults } from './faults';
import { followSeals, missingSeals, type SealChain, sealedHeadFault } from './seal-chain';

// Each gives the places, counted from 0, of the entries that the database does not bear out.
const OTHER_HEADS = `select * from (
    select place::int - 1 as place, sealed.hash as sealed,
      (select encode(hash, 'hex') from history where cycle_id = sealed.cycle and seq = sealed.seq) as found
    from unnest($1::uuid[], $2::int[], $3::text[]) with ordinality as sealed (cycle, seq, hash, place) offset 0) as heads
  where found is distinct from sealed`;
const OTHER_OBJECTS = `select place::int - 1 as place
  from unnest($1::uuid[], $2::int[], $3::text[], $4::float8[]) with ordinality as sealed (subject, seq, sha256, until, place)
  where (select sha256 = sealed.sha256 and ${milliseconds('retain_until')} = sealed.until
    from archive_object where subject = sealed.subject and seq = sealed.seq) is not true`;

async function compare(
  pool: pg.Pool,
  { number, heads, objects }: Seal,
  removals: Removals,
  faults: Faults,
): Promise<void> {
  const object = sealName(number);
  type Other = { place: number; found: string | null };
  const { rows: otherHeads } = await pool.query<Other>(OTHER_HEADS, columns(heads, 'cycle', 'seq', 'hash'));
  const { rows: otherObjects } = await pool.query<Other>(
    OTHER_OBJECTS,
    columns(objects, 'subject', 'seq', 'sha256', 'retainUntil'),
  );
  if (otherHeads.length + otherObjects.length > 0) await removals.refresh();
  for (const { place, found } of otherHeads) {
    const { key, cycle, seq, retainUntil } = heads[place] as Head;
    if (found === null && removals.excuse(cycle, retainUntil)) continue;
    faults.add({ key, cycle, seq, object, message: sealedHeadFault(number, found) });
  }
  for (const { place } of otherObjects) {
    const { key, name, subject, retainUntil } = objects[place] as ArchivedObject;
    if (removals.excuse(subject, retainUntil)) continue;
    faults.add({
      key,
      object: name,
      message: `The database has lost or changed its record of ${name}: seal ${number} holds it`,
    });
  }
}

/** The vaults say which seals there are, since the database is what they are there to check. */
export async function verifySeals(
  pool: pg.Pool,
  vaults: Vaults,
  removals: Removals,
  faults: Faults,
): Promise<SealChain> {
  // Read first: a seal is in its vault before it is recorded.
  const { rows } = await pool.query<LastSeal>('select number, sha256 from archive_seal order by number');
  const recorded = new Map(rows.map(({ number, sha256 }) => [number, sha256]));

  const [present, confirmed] = [new Set<number>(), new Set<number>()];
  const chain = await followSeals(await sealsIn(vaults), 1, faults, (seal, sha256) => {
    present.add(seal.number);
    if (recorded.get(seal.number) === sha256) confirmed.add(seal.number);
    return compare(pool, seal, removals, faults);
  });
  for (const number of present) {
    if (!recorded.has(number) || confirmed.has(number)) continue;
    faults.add({ object: sealName(number), message: `${sealName(number)} does not have the digest that was recorded` });
  }
  const [found, expected] = [chain.last?.number ?? 0, rows.at(-1)?.number ?? 0];
  if (found < expected) faults.add(missingSeals(found + 1, expected));
  return chain;
}
