import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { chunk } from 'es-toolkit';
import type { Archive } from '../archive/archive';
import { inPages } from '../archive/database';
import { recordRemoval, sealedDates } from '../archive/removals';
import { FOLDER } from '../archive/vaults/folder';
import { checkedName } from '../archive/vaults/vault';
import { auditWithin } from '../auth/audit';
import { inTurn } from '../runtime/database';
import { loadCycles } from '../store/cycles';
import { LOCKS, lock, lockKeys } from '../store/locks';
import { OutboxRow } from '../store/outbox';
import { searchTerm } from '../store/references';
import { inTransaction, type Transaction } from '../store/transaction';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { DAY } from '../time';
import { type Candidate, endedCycles, finalStates, unusedFiles } from './expired';
import { type Kept, keptByLaw } from './legal';

interface RetentionOptions {
  /** How long a cycle stays after its last event. */
  days: number;
  /** Without one, it is a preview. */
  reason?: string;
  now?: number;
}

interface RetentionReport {
  applied: boolean;
  cycles: number;
  files: number;
  /** Objects past their retention that stay in a bucket, for its lifecycle rule. */
  inBuckets: number;
  kept: Kept[];
}

const AT_ONCE = 500;
const OF_CYCLES = { history: 'cycle_id', delivery: 'cycle_id', share_link: 'cycle_id', cycle: 'id' };
const OF_DOCUMENTS = { hold: 'document_id', work_item: 'id' };
const OF_FILES = ['document', 'acknowledgment', 'file_term', 'interchange_content'];
// These have no index by cycle, so they are swept once at the end.
const LEFTOVERS = `
  -- A quiet wait names its document only in its request.
  delete from hold where id in (select id from hold, substring(request from '"documentId":"([0-9a-f-]{36})"') as cited
    where document_id is null and idempotency_key is null and cited is not null
      and not exists (select from document where document.id = cited::uuid));
  delete from reference where role <> 'key' and (
    cycle_id is not null and not exists (select from cycle where id = cycle_id)
    or document_id is not null and not exists (select from document where id = document_id)
    or hold_id is not null and not exists (select from hold where id = hold_id));
  delete from cart_mark where not exists (select from cycle where id = cycle_id)`;

class Retention {
  readonly report: RetentionReport;
  private readonly now: Date;
  private readonly before: Date;
  private readonly years: number;

  constructor(
    private readonly archive: Archive,
    private readonly options: RetentionOptions,
  ) {
    this.now = new Date(options.now ?? Date.now());
    this.before = new Date(+this.now - options.days * DAY);
    this.years = archive.services.settings.current().archive.retentionYears;
    this.report = { applied: options.reason !== undefined, cycles: 0, files: 0, inBuckets: 0, kept: [] };
  }

  async run(): Promise<void> {
    const { report, archive } = this;
    const finals = await finalStates(archive.services);
    const cycles = await this.choose<Candidate & { key: string }>(endedCycles(this.years), finals);
    if (report.applied) report.cycles = await this.inBatches(cycles, (...batch) => this.removeCycles(...batch, finals));
    const going = report.applied ? [] : cycles.map(({ id }) => id);
    const files = await this.choose(unusedFiles(this.years), going);
    if (!report.applied) return void Object.assign(report, { cycles: cycles.length, files: files.length });
    report.files = await this.inBatches(files, (...batch) => this.removeFiles(...batch));
    await archive.services.db.query(LEFTOVERS);
  }

  private hindrance({ name, until, busy }: Candidate): Kept | undefined {
    if (until && until > this.now) return keptByLaw(name, until);
    return busy ? { what: name, why: 'it still waits for a person, a delivery or the archive' } : undefined;
  }

  /** Lists it if it is kept. */
  private mayGo(candidate: Candidate): boolean {
    const kept = this.hindrance(candidate);
    if (kept) this.report.kept.push(kept);
    return !kept;
  }

  private async choose<Row extends Candidate>(text: string, given: string[]): Promise<Row[]> {
    const chosen: Row[] = [];
    await inPages<Row>(this.archive.services.db, { text, values: [this.before, given] }, async (rows) => {
      chosen.push(...rows.filter((row) => this.mayGo(row)));
    });
    // `verify` goes by the dates in the seals, which neither a shorter setting nor an edit to the database changes.
    const invoices = chosen.flatMap(({ id, until }) => (until ? id : []));
    const sealed = await sealedDates(this.archive.vaults, invoices);
    return chosen.filter((row) => this.mayGo({ ...row, until: new Date(sealed.get(row.id) ?? 0) }));
  }

  /** Those that may still go, now that they are locked. */
  private async confirm(transaction: Transaction, query: string, given: string[], batch: Candidate[]) {
    const text = `select * from (${query}) as candidates where id = any($3::uuid[])`;
    const { rows } = await transaction.query<Candidate>(text, [this.before, given, batch.map(({ id }) => id)]);
    return rows.filter((row) => !this.hindrance(row)).map(({ id }) => id);
  }

  private async inBatches<Row>(rows: Row[], remove: (transaction: Transaction, batch: Row[]) => Promise<string[]>) {
    let removed = 0;
    for (const batch of chunk(rows, AT_ONCE)) {
      removed += (await inTransaction(this.archive.services.db, (transaction) => remove(transaction, batch))).length;
    }
    return removed;
  }

  private async removeCycles(transaction: Transaction, batch: (Candidate & { key: string })[], finals: string[]) {
    const keys = [...new Set(batch.map(({ key }) => key))];
    lockKeys(transaction, keys);
    const ids = await this.confirm(transaction, endedCycles(this.years), finals, batch);
    const counts = new OutboxRow();
    for (const cycle of await loadCycles(transaction, this.archive.services.catalogue, keys)) {
      if (ids.includes(cycle.id)) counts.count(cycle, -1);
    }
    counts.send(transaction, Date.now());
    const terms = keys.map(searchTerm);
    transaction.send('delete from reference where term = any($1) and cycle_id = any($2::uuid[])', [terms, ids]);
    transaction.send('delete from work_item where id = any($1::uuid[]) or related = any($1::uuid[])', [ids]);
    for (const [table, column] of Object.entries(OF_CYCLES)) {
      transaction.send(`delete from ${table} where ${column} = any($1::uuid[])`, [ids]);
    }
    return this.putOnRecord(transaction, ids, 'cycles');
  }

  private async removeFiles(transaction: Transaction, batch: Candidate[]) {
    lock(transaction, LOCKS.documents);
    const ids = await this.confirm(transaction, unusedFiles(this.years), [], batch);
    for (const [table, column] of Object.entries(OF_DOCUMENTS)) {
      const documents = 'select id from document where interchange_id = any($1::uuid[])';
      transaction.send(`delete from ${table} where ${column} in (${documents})`, [ids]);
    }
    for (const table of OF_FILES)
      transaction.send(`delete from ${table} where interchange_id = any($1::uuid[])`, [ids]);
    transaction.send('delete from interchange where id = any($1::uuid[])', [ids]);
    return this.putOnRecord(transaction, ids, 'files');
  }

  /** The objects go before the commit: after a crash their rows are still there, and the next run ends the work. */
  private async putOnRecord(transaction: Transaction, ids: string[], what: string): Promise<string[]> {
    if (ids.length === 0) return ids;
    const { days, reason } = this.options;
    const entry = { action: 'apply retention', kind: 'archive', subject: `${ids.length} ${what}` } as const;
    auditWithin(transaction, { actorId: COMMAND_LINE_ACTOR }, [{ ...entry, detail: `${days} days`, reason }]);
    const { rows: objects } = await transaction.query<{ vault: string; name: string }>(
      'delete from archive_object where subject = any($1::uuid[]) returning vault, name',
      [ids],
    );
    await transaction.settled();
    await recordRemoval(this.archive.vaults, ids);
    for (const { vault, name } of objects) {
      if (vault === FOLDER)
        await rm(join(this.archive.services.dataDir, 'archive', checkedName(name)), { force: true });
      else this.report.inBuckets++;
    }
    return ids;
  }
}

/** Removes the cycles that ended long enough ago, expired invoices, and their files. It takes turns with backups. */
export async function applyRetention(archive: Archive, options: RetentionOptions): Promise<RetentionReport> {
  const retention = new Retention(archive, options);
  await inTurn(archive.services.db, 'removal', () => retention.run());
  return retention.report;
}
