import type pg from 'pg';
import { inTurn } from '../runtime/database';
import type { Services } from '../runtime/services';
import { lockKeys } from '../store/locks';
import { inTransaction } from '../store/transaction';
import { type EventRequest, SYSTEM_ACTOR } from '../store/types';
import { ARCHIVED, ARCHIVED_EVENT, columns, ENDED, IS_INVOICE_CYCLE } from './database';
import type { ArchivedObject } from './formats';
import { brokenChain, draftHistory, type InvoiceCycle, loadInvoiceCycles } from './histories';
import { shelveOriginals } from './originals';
import { RecentReadings } from './recent-readings';
import { bySize, Shelf } from './shelf';
import type { Vaults } from './vaults/vaults';

const BATCH = 500;
const READY = 'from archive_queue where retry_at is null or retry_at <= now()';
const NEXT = `select id, kind, subject, error,
    (select coalesce(sum(octet_length(payload) + octet_length(effect)), 0)::float8 from history
      where kind = 'history' and cycle_id = subject) as size
  ${READY} order by id limit ${BATCH}`;
const QUEUE_ENDED = `insert into archive_queue (kind, subject)
  select 'history', id from cycle where state = any($1) and ${IS_INVOICE_CYCLE}
    and not exists (select from archive_queue where subject = cycle.id)`;
const POSTPONE = `update archive_queue set error = failed.error, retry_at = now() + interval '5 minutes'
  from unnest($1::uuid[], $2::text[]) as failed (subject, error) where archive_queue.subject = failed.subject`;
const DONE = 'delete from archive_queue where id = any($1::bigint[])';
const UNCHANGED = {
  name: 'unchanged cycles',
  text: 'select id from cycle join unnest($1::uuid[], $2::int[]) as archived (id, seq) using (id, seq)',
};
const DONE_WITH_CYCLES = {
  name: 'done with cycles',
  text: `delete from archive_queue where subject in (
    select id from cycle join unnest($1::uuid[], $2::int[]) as archived (id, seq) using (id)
    where state = '${ARCHIVED}' and cycle.seq = archived.seq + 1)`,
};

interface Entry {
  id: string;
  kind: 'original' | 'history';
  subject: string;
  error: string | null;
  size: number;
}

interface Progress {
  originals: number;
  histories: number;
  failures: string[];
}

function archivedEvent({ subject, seq, vault, name, version, sha256, retainUntil }: ArchivedObject): EventRequest {
  const data = { vault, object: name, version, sha256, retainUntil: new Date(retainUntil).toISOString() };
  const at = Date.now();
  const [id, event] = [`archived ${subject} ${seq}`, { name: ARCHIVED_EVENT, at, data }];
  return { id, actorId: SYSTEM_ACTOR, receivedAt: at, target: { cycle: subject }, event };
}

/** Works through `archive_queue`. An entry leaves it last of all, and every step before that can be done twice. */
export class Archiver {
  /** Whether the last pass sent `archived` itself. */
  private reporting = false;
  private readonly recent = new RecentReadings();

  constructor(
    private readonly services: Services,
    private readonly writes: pg.Pool,
    private readonly vaults: Vaults,
  ) {}

  /** Goes on until the queue is empty, or `signal` says to stop. */
  async run(signal: AbortSignal): Promise<Progress> {
    const progress: Progress = { originals: 0, histories: 0, failures: [] };
    await this.vaults.current();
    await this.followSettings();
    while (!signal.aborted && (await this.writes.query(`select ${READY} order by id limit 1`)).rowCount) {
      await inTurn(this.services.db, 'archive', async () => {
        const { rows } = await this.writes.query<Entry>(NEXT);
        for (const entries of bySize(rows)) await this.archive(entries, progress);
      });
    }
    return progress;
  }

  /** Ends the pause of the entries that failed. */
  async retryFailures(): Promise<void> {
    await this.services.db.query('update archive_queue set retry_at = null where retry_at is not null');
  }

  /** Invoices that were left for a user's service are taken up once the step is ours again. */
  private async followSettings(): Promise<void> {
    const reporting = !this.services.settings.current().invoices.external.includes('archive');
    if (reporting && !this.reporting) await this.services.db.query(QUEUE_ENDED, [ENDED]);
    this.reporting = reporting;
  }

  private async archive(entries: Entry[], progress: Progress): Promise<void> {
    const { writes } = this;
    const subjects = (kind: Entry['kind']) => [
      ...new Set(entries.filter((entry) => entry.kind === kind).map(({ subject }) => subject)),
    ];
    const [files, cycleIds] = [subjects('original'), subjects('history')];
    const shelf = new Shelf(writes, this.vaults, this.recent);
    const cycles = await loadInvoiceCycles(writes, cycleIds);
    const cited = cycles.flatMap((cycle) => cycle.files.map(({ id }) => id));
    await shelveOriginals(writes, [...new Set([...files, ...cited])], shelf);

    const sound = cycles.filter((cycle) => {
      const fault = brokenChain(cycle)?.[1] ?? cycle.files.map(({ id }) => shelf.failed.get(id)).find(Boolean);
      if (fault) shelf.failed.set(cycle.cycle.id, `Invoice ${cycle.cycle.key} cannot be archived. ${fault}`);
      return !fault;
    });
    await shelf.add(await shelf.lacking(sound.map((cycle) => draftHistory(cycle, shelf.kept))));
    if (this.reporting) await this.report(sound, shelf);

    const failed = entries.filter(({ subject }) => shelf.failed.has(subject));
    for (const { subject, error } of failed) {
      if (shelf.failed.get(subject) !== error) this.services.logger.error({ subject }, shelf.failed.get(subject));
    }
    if (failed.length > 0) await writes.query(POSTPONE, [[...shelf.failed.keys()], [...shelf.failed.values()]]);
    await writes.query(DONE, [entries.filter(({ subject }) => !shelf.failed.has(subject)).map(({ id }) => id)]);
    progress.originals += files.filter((id) => !shelf.failed.has(id)).length;
    progress.histories += sound.filter(({ cycle }) => !shelf.failed.has(cycle.id)).length;
    progress.failures.push(...shelf.failed.values());
  }

  /** Sends `archived`, under each cycle's lock. One that has moved on since it was read is in the queue again. */
  private async report(cycles: InvoiceCycle[], shelf: Shelf): Promise<void> {
    const { catalogue, store } = this.services;
    const ready: ArchivedObject[] = [];
    for (const { cycle, definitionId } of cycles) {
      const object = shelf.kept.get(cycle.id);
      if (!object || !ENDED.includes(cycle.state)) continue;
      const state = (await catalogue.byId(definitionId)).definition.states.get(cycle.state);
      if (state?.transitions.some(({ event }) => event === ARCHIVED_EVENT)) ready.push(object);
    }
    if (ready.length === 0) return;

    const results = await inTransaction(this.writes, async (transaction) => {
      lockKeys(
        transaction,
        ready.map(({ key }) => key),
      );
      const unchanged = new Set(
        (await transaction.rows<{ id: string }>(UNCHANGED, columns(ready, 'subject', 'seq'))).map(({ id }) => id),
      );
      const fresh = ready.filter(({ subject }) => unchanged.has(subject));
      const results = await store.applyWithin(transaction, fresh.map(archivedEvent));
      // Our own event has queued each cycle again, for nothing.
      transaction.send(DONE_WITH_CYCLES, columns(fresh, 'subject', 'seq'));
      return results;
    });
    for (const { status, cycle, reason } of results) {
      if (status !== 'applied' && cycle) shelf.failed.set(cycle, `The process refused "${ARCHIVED_EVENT}": ${reason}`);
    }
  }
}
