import type pg from 'pg';
import { cycleKeptUntil } from '../privacy/legal';
import { inTurn } from '../runtime/database';
import type { Services } from '../runtime/services';
import { advanceOutbox } from '../store/positions';
import { milliseconds } from '../store/row-set';
import { columns, IS_INVOICE_CYCLE } from './database';
import {
  type ArchivedObject,
  decode,
  digestOf,
  encode,
  type Head,
  SEAL_FORMAT,
  SEAL_NAMES,
  type Seal,
  sealName,
} from './formats';
import { DAY_OF_CYCLE } from './histories';
import { OBJECT_COLUMNS } from './shelf';
import type { Vault } from './vaults/vault';
import type { Vaults } from './vaults/vaults';

/** A seal stops growing at about this many heads, and as many objects. The next takes the rest. */
const FULL = 20_000;

const LAST = 'select number, sha256, position::float8 from archive_seal order by number desc limit 1';
const DUE = `select least(
    (select recorded_at from outbox
      where position > coalesce((select position from archive_seal order by number desc limit 1), 0)
      order by position limit 1),
    (select min(archived_at) from archive_object where seal is null)) <= now() - make_interval(secs => $1) as due`;
// How far after position $1 the commits name about $3 cycles.
const STRIDE = `select max(position)::float8 as next from (
    select position, sum(size) over (order by position) - size as before
    from (select position, cardinality(cycle_ids) + cardinality(silent_ids) as size from outbox
      where position > $1 and position <= $2 order by position limit 2000) as commits) as running
  where before < $3`;
// A cycle that changes again before position $3 is left for then, so that one round seals it once.
const headsKeptFor = (years: number) => `select id as cycle, key, seq, encode(head, 'hex') as hash,
    case when ${IS_INVOICE_CYCLE} then ${DAY_OF_CYCLE} end as day,
    ${milliseconds(`(${cycleKeptUntil(years)})`)} as "retainUntil"
  from (select distinct unnest(cycle_ids || silent_ids) as id from outbox where position > $1 and position <= $2) as changed
    join cycle using (id)
  where not test and coalesce((
    select (select position from outbox where id = outbox_id) from history where cycle_id = cycle.id and seq = cycle.seq
  ), 0) not between $2 + 1 and $3`;
const UNSEALED = `select ${OBJECT_COLUMNS} from archive_object where seal is null order by archived_at limit ${FULL}`;
const RECORD = `with covered as (
    update archive_object set seal = $1 from unnest($5::uuid[], $6::int[]) as sealed (subject, seq)
    where (archive_object.subject, archive_object.seq) = (sealed.subject, sealed.seq))
  insert into archive_seal (number, sha256, sealed_at, position) values ($1, $2, $3, $4)`;

export interface LastSeal {
  number: number;
  sha256: string;
}

type Recorded = LastSeal & { position: number };

export interface SealSource {
  name: string;
  read(): Promise<Buffer | undefined>;
}

export async function sealsIn(vaults: Vaults): Promise<SealSource[]> {
  const sources: SealSource[] = [];
  for (const vault of await vaults.all()) {
    for (const place of await vault.list(SEAL_NAMES)) sources.push({ name: place.name, read: () => vault.read(place) });
  }
  return sources;
}

/** Writes the heads of the cycles that changed, and the digests of new objects, where the database cannot undo them. */
export class Sealer {
  /** When there was last nothing to seal, in an installation that has no seal to note that on. */
  private emptyAt = 0;

  constructor(
    private readonly services: Services,
    private readonly pool: pg.Pool,
    private readonly vaults: Vaults,
  ) {}

  /** Whether some change has waited for as long as the settings allow. */
  async due(): Promise<boolean> {
    const { sealEvery } = this.services.settings.current().archive;
    if (Date.now() < this.emptyAt + sealEvery) return false;
    const { rows } = await this.pool.query<{ due: boolean | null }>(DUE, [sealEvery / 1000]);
    return rows[0]?.due === true;
  }

  /** Seals all that has changed, and gives the seals that it wrote. */
  async seal(signal: AbortSignal): Promise<LastSeal[]> {
    await advanceOutbox(this.services.db);
    const { rows } = await this.pool.query<{ end: number | null }>('select max(position)::float8 as end from outbox');
    const end = rows[0]?.end ?? 0;
    const written: LastSeal[] = [];
    for (let more = true; more && !signal.aborted; ) {
      more = await inTurn(this.services.db, 'seal', () => this.sealNext(end, written));
    }
    return written;
  }

  private async sealNext(end: number, written: LastSeal[]): Promise<boolean> {
    const [last] = (await this.pool.query<Recorded>(LAST)).rows;
    const sealedTo = last?.position ?? 0;
    const { heads, position } = await this.headsAfter(sealedTo, end);
    const { rows: objects } = await this.pool.query<ArchivedObject>(UNSEALED);
    if (heads.length === 0 && objects.length === 0) {
      // Test traffic and notices need no seal, and no second look.
      if (last)
        await this.pool.query('update archive_seal set position = $2 where number = $1', [last.number, position]);
      else this.emptyAt = Date.now();
      return false;
    }

    const number = (last?.number ?? 0) + 1;
    const previous = last?.sha256 ?? null;
    const ours = encode({ format: SEAL_FORMAT, number, sealedAt: new Date().toISOString(), previous, heads, objects });
    const standing = await this.place(sealName(number), ours);
    const seal = decode<Seal>(standing, SEAL_FORMAT);
    if (seal?.previous !== previous) {
      throw new Error(`${sealName(number)} is in the archive, and does not follow this database's last seal.`);
    }
    // A seal that a crash left unrecorded takes its place in the chain. What it covers is simply sealed again.
    const isOurs = standing.equals(ours);
    const covered = isOurs ? objects : [];
    const sha256 = digestOf(standing);
    await this.pool.query(RECORD, [
      number,
      sha256,
      seal.sealedAt,
      isOurs ? position : sealedTo,
      ...columns(covered, 'subject', 'seq'),
    ]);
    if (isOurs) written.push({ number, sha256 });
    return !isOurs || position < end || objects.length === FULL;
  }

  private async headsAfter(start: number, end: number): Promise<{ heads: Head[]; position: number }> {
    const query = headsKeptFor(this.services.settings.current().archive.retentionYears);
    let heads: Head[] = [];
    let position = start;
    while (position < end && heads.length < FULL) {
      const { rows } = await this.pool.query<{ next: number | null }>(STRIDE, [position, end, FULL - heads.length]);
      const next = rows[0]?.next ?? end;
      heads = heads.concat((await this.pool.query<Head>(query, [position, next, end])).rows);
      position = next;
    }
    return { heads, position };
  }

  /** Writes a seal unless its number is taken, and reads back whichever came first. */
  private async place(name: string, bytes: Buffer): Promise<Buffer> {
    const vault = await this.vaults.current();
    const first = async (where: Vault) => {
      const [place] = await where.list(name);
      return place && where.read(place);
    };
    const earlier = await first(vault);
    if (!earlier) await vault.write(name, bytes, this.vaults.retainUntil());
    await vault.flush();
    const standing = earlier ?? (await first(vault));
    if (!standing) throw new Error(`${name} was written to ${vault.id}, and cannot be read back.`);
    return standing;
  }
}
