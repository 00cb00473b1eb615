import pMap from 'p-map';
import type pg from 'pg';
import { milliseconds } from '../store/row-set';
import { inTransaction } from '../store/transaction';
import { inserter } from '../store/writer';
import { columns } from './database';
import { type ArchivedObject, digestOf } from './formats';
import type { RecentReadings } from './recent-readings';
import { AT_ONCE, type Content } from './vaults/vault';
import type { Vaults } from './vaults/vaults';

type Wanted = Pick<ArchivedObject, 'subject' | 'seq' | 'key'>;
/** Only an original's size is known. */
type Sized = ArchivedObject & { size: number };
export type Draft = Wanted & { name: string; sha256: string; content: Content };

export const OBJECT_COLUMNS = `subject, archive_object.seq, archive_object.key, vault, archive_object.name, version,
  archive_object.sha256, ${milliseconds('retain_until')} as "retainUntil"`;
const KNOWN = `select ${OBJECT_COLUMNS}, coalesce((select size from interchange where id = subject), 0) as size
  from archive_object join unnest($1::uuid[], $2::int[]) as wanted (subject, seq) using (subject, seq)`;

const insertObjects = inserter<ArchivedObject>(
  'archive_object',
  {
    subject: ['uuid', ({ subject }) => subject],
    seq: ['integer', ({ seq }) => seq],
    key: ['text', ({ key }) => key],
    vault: ['text', ({ vault }) => vault],
    name: ['text', ({ name }) => name],
    version: ['text', ({ version }) => version],
    sha256: ['text', ({ sha256 }) => sha256],
    retain_until: ['instant', ({ retainUntil }) => retainUntil],
  },
  'on conflict do nothing',
);

function damageShownBy(found: string | undefined, { name, sha256 }: ArchivedObject): string | undefined {
  if (!found) return `${name} is missing from the archive`;
  return found === sha256 ? undefined : `${name} was altered: its digest does not match`;
}

export const damageTo = (object: ArchivedObject, bytes: Buffer | undefined): string | undefined =>
  damageShownBy(bytes && digestOf(bytes), object);

/** One batch's objects, by subject: those that were just read back whole, and why the others were not. */
export class Shelf {
  readonly kept = new Map<string, ArchivedObject>();
  readonly failed = new Map<string, string>();

  constructor(
    private readonly pool: pg.Pool,
    private readonly vaults: Vaults,
    private readonly recent: RecentReadings,
  ) {}

  /** Reads back those that were archived before, and gives the others. */
  async lacking<Item extends Omit<Wanted, 'key'>>(wanted: Item[]): Promise<Item[]> {
    const { rows } = await this.pool.query<Sized>(KNOWN, columns(wanted, 'subject', 'seq'));
    const { id: current } = await this.vaults.current();
    const confirm = async ({ size, ...object }: Sized) => {
      if (this.recent.has(object.subject)) return void this.kept.set(object.subject, object);
      await this.readBack(object).catch((error: Error) => {
        // An earlier vault that is away must not hold up the one in use.
        if (object.vault === current) throw error;
        this.failed.set(object.subject, error.message);
      });
      if (this.kept.has(object.subject)) this.recent.note(object.subject, size);
    };
    await pMap(rows, confirm, AT_ONCE);
    return wanted.filter(({ subject }) => !this.kept.has(subject) && !this.failed.has(subject));
  }

  /** Writes, reads back and records. If the vault goes away midway, what it took is recorded before this throws. */
  async add(drafts: Draft[]): Promise<void> {
    if (drafts.length === 0) return;
    const vault = await this.vaults.current();
    const until = this.vaults.retainUntil();
    const errors: unknown[] = [];
    const write = async ({ content, ...draft }: Draft) => {
      if (errors.length > 0) return;
      try {
        const place = await vault.write(draft.name, content, until);
        await this.readBack({ ...draft, ...place, vault: vault.id, retainUntil: +until });
      } catch (error) {
        errors.push(error);
      }
    };
    await pMap(drafts, write, AT_ONCE);
    await vault.flush();
    const added = drafts.flatMap(({ subject }) => this.kept.get(subject) ?? []);
    await inTransaction(this.pool, async (transaction) => insertObjects(transaction, added));
    if (errors.length > 0) throw errors[0];
  }

  private async readBack(object: ArchivedObject): Promise<void> {
    const damage = damageShownBy(await this.vaults.digest(object), object);
    if (damage) this.failed.set(object.subject, damage);
    else this.kept.set(object.subject, object);
  }
}

const BYTES_AT_ONCE = 32 * 1024 * 1024;

/** Groups that fit in memory. */
export function* bySize<Item extends { size: number }>(items: Item[]): Generator<Item[]> {
  let group: Item[] = [];
  let size = 0;
  for (const item of items) {
    if (group.length > 0 && size + item.size > BYTES_AT_ONCE) {
      yield group;
      [group, size] = [[], 0];
    }
    group.push(item);
    size += item.size;
  }
  if (group.length > 0) yield group;
}
