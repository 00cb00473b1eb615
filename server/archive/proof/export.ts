import pMap from 'p-map';
import type { Archive } from '../archive';
import { IS_INVOICE, IS_INVOICE_CYCLE, inPages } from '../database';
import { type ArchivedObject, digestOf, sealName } from '../formats';
import { COVERS_CYCLE, draftHistory, loadInvoiceCycles } from '../histories';
import { type LastSeal, sealsIn } from '../sealer';
import { bySize, damageTo, OBJECT_COLUMNS } from '../shelf';
import { AT_ONCE } from '../vaults/vault';
import { ExportFolder } from './export-folder';
import { type Figures, figuresIn, INDEX_HEAD, type IndexRow, indexLines } from './export-index';

/** Days of receipt in UTC, both included. */
interface Period {
  from: string;
  to: string;
}

const START = "$1::date::timestamp at time zone 'UTC'";
const inPeriod = (column: string) =>
  `${column} >= ${START} and ${column} < ($2::date + 1)::timestamp at time zone 'UTC'`;

// The period as seal $3 saw it: what arrives during the export is left out whole. An invoice brings its cycle,
// and a cycle all its files, even from another day.
const PERIOD = `
  with documents as (
    select document.id, interchange_id, archive_object.name as original
    from interchange join document on interchange_id = interchange.id join archive_object on subject = interchange.id
    where ${inPeriod('interchange.received_at')} and ${IS_INVOICE} and seal <= $3),
  cycles as (
    select cycle.id, cycle.key, cycle.state, cycle.seq, first.received_at
    from cycle join history as first on cycle_id = cycle.id and first.seq = 1 join outbox on outbox.id = outbox_id
    where ${IS_INVOICE_CYCLE} and position <= (select position from archive_seal where number = $3)
      and (${inPeriod('first.received_at')}
        or cycle.id in (select cycle_id from history join documents on documents.id = document_id)))`;
const OBJECTS = `${PERIOD},
  subjects as (
    select interchange_id as subject from documents union select id from cycles
    union select interchange_id from cycles join history on cycle_id = cycles.id join document on document.id = document_id)
  select ${OBJECT_COLUMNS}, seal, coalesce(size, 0) as size
  from archive_object join subjects using (subject) left join interchange on interchange.id = subject
  where seal <= $3`;
const OPEN = `${PERIOD}
  select id from cycles as cycle where not exists (select from archive_object where ${COVERS_CYCLE} and seal <= $3)`;
const INDEX = `${PERIOD},
  links as (
    select distinct on (document_id) document_id, cycles.id, state from cycles join history on cycle_id = cycles.id
    order by document_id, event = 'receive' desc)
  select number, received_at as received, status, state, links.id as cycle, original, position
  from documents join document using (id) left join links on document_id = document.id
  union all
  select key, received_at, null, state, id, null, null from cycles
  where ${inPeriod('received_at')}
    and not exists (select from links join documents on documents.id = document_id where links.id = cycles.id)
  order by received, number`;
// An original that is neither archived nor on its way, and so would be left out in silence.
const FAILED = `select number, coalesce(error, 'Its original is not in the archive') as error
  from document left join archive_queue on subject = interchange_id
  where ${inPeriod('received_at')} and ${IS_INVOICE} and (subject is null or error is not null)
    and not exists (select from archive_object where subject = interchange_id) limit 1`;
// From the last seal before the period, which shows that none of the period's was left out.
const FIRST_SEAL = `select coalesce(max(number), 1) as number from archive_seal where sealed_at < ${START}`;
const SEALS = 'select number, sha256 from archive_seal where number between $1 and $2 order by number';

class Export {
  /** The longest history of each cycle, for the index. */
  private readonly histories = new Map<string, string>();
  private readonly lengths = new Map<string, number>();
  private readonly originals = new Map<string, ArchivedObject>();
  private readonly figures = new Map<string, Figures[]>();
  private firstSeal = Number.POSITIVE_INFINITY;
  private lastSeal = 0;
  private readonly values: unknown[];

  constructor(
    private readonly archive: Archive,
    private readonly folder: ExportFolder,
    private readonly period: Period,
    private readonly latestSeal: number,
  ) {
    this.values = [period.from, period.to, latestSeal];
  }

  copyObjects(): Promise<void> {
    type Row = ArchivedObject & { seal: number; size: number };
    const copy = async (object: Row) => {
      const { subject, seq, name, seal } = object;
      const bytes = await this.archive.vaults.read(object);
      const damage = damageTo(object, bytes);
      if (damage || !bytes) throw new Error(`Invoice ${object.key} cannot be exported: ${damage}.`);
      this.folder.add(name, bytes);
      this.firstSeal = Math.min(this.firstSeal, seal);
      this.lastSeal = Math.max(this.lastSeal, seal);
      if (seq === 0) {
        this.originals.set(subject, object);
        this.figures.set(name, figuresIn(bytes));
      }
      if (seq <= (this.lengths.get(subject) ?? 0)) return;
      this.lengths.set(subject, seq);
      this.histories.set(subject, name);
    };
    return this.pages<Row>(OBJECTS, async (rows) => {
      for (const group of bySize(rows)) await pMap(group, copy, AT_ONCE);
    });
  }

  /** An invoice that has not ended has no archived history, but its head is sealed. */
  writeOpenHistories(): Promise<void> {
    return this.pages<{ id: string }>(OPEN, async (rows) => {
      this.lastSeal = this.latestSeal;
      for (const cycle of await loadInvoiceCycles(
        this.archive.services.db,
        rows.map(({ id }) => id),
      )) {
        const { subject, name, content } = draftHistory(cycle, this.originals);
        const open = name.replace('histories/', 'in_progress/');
        this.folder.add(open, content);
        this.histories.set(subject, open);
      }
    });
  }

  async writeIndex(): Promise<number> {
    let count = 0;
    this.folder.addToIndex(INDEX_HEAD);
    await this.pages<IndexRow>(INDEX, async (rows) => {
      this.folder.addToIndex(indexLines(rows, this.figures, this.histories));
      count += rows.length;
    });
    return count;
  }

  async copySeals(): Promise<LastSeal | null> {
    const { services, vaults } = this.archive;
    const [{ number: before }] = (await services.db.query(FIRST_SEAL, [this.period.from])).rows;
    const range = [Math.min(before, this.firstSeal), Math.max(before, this.lastSeal)];
    const { rows } = await services.db.query<LastSeal>(SEALS, range);
    const missing = new Map(rows.map(({ number, sha256 }) => [sealName(number), sha256]));
    for (const { name, read } of await sealsIn(vaults)) {
      const bytes = missing.has(name) ? await read() : undefined;
      if (!bytes || digestOf(bytes) !== missing.get(name)) continue;
      this.folder.add(name, bytes);
      missing.delete(name);
    }
    const [name] = missing.keys();
    if (name) throw new Error(`The period cannot be exported: ${name} is missing from the archive, or was altered.`);
    return rows.at(-1) ?? null;
  }

  private pages<Row extends object>(text: string, take: (rows: Row[]) => Promise<void>): Promise<void> {
    return inPages<Row>(this.archive.services.db, { text, values: this.values }, take);
  }
}

/** Archives and seals what is waiting, and then copies the period's invoices, with their proof, to a new folder. */
export async function exportPeriod(
  archive: Archive,
  period: Period,
  out: string,
): Promise<{ invoices: number; lastSeal: LastSeal | null }> {
  const { db } = archive.services;
  const folder = new ExportFolder(out);
  await archive.archiver.run(archive.signal);
  await archive.sealer.seal(archive.signal);
  const [failed] = (await db.query(FAILED, [period.from, period.to])).rows;
  if (failed) throw new Error(`The period cannot be exported whole. Invoice ${failed.number}: ${failed.error}.`);

  const [{ latest }] = (await db.query('select coalesce(max(number), 0) as latest from archive_seal')).rows;
  const copy = new Export(archive, folder, period, latest);
  await copy.copyObjects();
  await copy.writeOpenHistories();
  const invoices = await copy.writeIndex();
  const lastSeal = await copy.copySeals();
  folder.finish({ ...period, invoices });
  return { invoices, lastSeal };
}
