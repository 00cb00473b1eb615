import type pg from 'pg';
import { loadDefinition, meaningOf } from '../engine/parse';
import type { Behaviour, Definition } from '../engine/types';
import { LOCKS, lock } from './locks';
import { inTransaction, type Transaction } from './transaction';

interface Row {
  id: number;
  process: string;
  version: number;
  source: string;
  /** It came from a user's file, and not with the product. */
  fromFile: boolean;
  createdAt: Date;
}

export interface StoredDefinition extends Omit<Row, 'process'> {
  definition: Definition;
}

/** A checked definition, as a file has it. */
export interface Offer {
  name: string;
  source: string;
  fromFile: boolean;
  changedAt: number;
}

const FOLLOW_MS = 400;
const ROWS = 'select id, process, version, source, from_file as "fromFile", created_at as "createdAt" from definition';
const LATEST =
  'select distinct on (process) id, retired_at is not null as retired from definition order by process, version desc';
const ADD = `insert into definition (process, version, source, from_file, created_at)
  select $1, coalesce(max(version), 0) + 1, $2, $3, clock_timestamp() from definition where process = $1`;
const RETIRE = 'update definition set retired_at = clock_timestamp() where id = $1';
// Only a file that was saved since: another machine may still have its copy.
const REVIVE = 'update definition set retired_at = null where process = $1 and retired_at < $2';

function isNews({ source, fromFile, changedAt }: Offer, [latest, ...earlier]: Row[]): boolean {
  if (!latest) return true;
  if (latest.source === source || (latest.fromFile && !fromFile)) return false;
  const meaning = meaningOf(source);
  if (meaningOf(latest.source) === meaning) return false;
  // A machine that still has last week's copy must not bring it back. Saving that copy again does.
  return changedAt > latest.createdAt.getTime() || !earlier.some((row) => meaningOf(row.source) === meaning);
}

/**
 * Definitions are immutable versions: new cycles start on the current one, and others stay on their own.
 * The current one is the database's latest, so that all who share the database agree.
 */
export class Catalogue {
  private readonly versions = new Map<number, StoredDefinition>();
  private readonly currents = new Map<string, StoredDefinition>();
  private retired = new Set<number>();

  constructor(
    private readonly pool: pg.Pool,
    private readonly behaviourOf: (process: string) => Behaviour,
  ) {}

  /** Makes a version of each offer that changes its process. */
  async publish(offers: Offer[]): Promise<void> {
    await inTransaction(this.pool, async (transaction) => {
      lock(transaction, LOCKS.definitions);
      const { rows } = await transaction.query<Row>(`${ROWS} order by version desc`);
      for (const offer of offers) {
        const versions = rows.filter(({ process }) => process === offer.name);
        if (isNews(offer, versions)) this.addWithin(transaction, offer);
        else if (offer.fromFile) transaction.send(REVIVE, [offer.name, new Date(offer.changedAt)]);
      }
    });
    await this.refresh();
  }

  /** It is current from the first `refresh` after the commit. */
  addWithin(transaction: Transaction, { name, source, fromFile }: Offer): void {
    lock(transaction, LOCKS.definitions);
    transaction.send(ADD, [name, source, fromFile]);
  }

  /** From the first `refresh` after the commit, no cycle starts on it. */
  retireWithin(transaction: Transaction, { id }: StoredDefinition): void {
    transaction.send(RETIRE, [id]);
  }

  isRetired({ id }: StoredDefinition): boolean {
    return this.retired.has(id);
  }

  /** Takes up what others have published. */
  async refresh(): Promise<void> {
    const { rows } = await this.pool.query<{ id: number; retired: boolean }>(LATEST);
    this.retired = new Set(rows.flatMap(({ id, retired }) => (retired ? id : [])));
    for (const { id } of rows) {
      const stored = await this.byId(id);
      const { name } = stored.definition;
      if (stored.version > (this.current(name)?.version ?? 0)) this.currents.set(name, stored);
    }
  }

  /** Refreshes until the function that it gives is called. While the database is away, what is known stays in force. */
  follow(): () => void {
    let asking: Promise<unknown> | undefined;
    const done = () => (asking = undefined);
    const timer = setInterval(() => (asking ??= this.refresh().then(done, done)), FOLLOW_MS).unref();
    return () => clearInterval(timer);
  }

  current(process: string): StoredDefinition | undefined {
    return this.currents.get(process);
  }

  all(): StoredDefinition[] {
    return [...this.currents.values()];
  }

  async byId(id: number): Promise<StoredDefinition> {
    const known = this.versions.get(id);
    if (known) return known;
    const [row] = (await this.pool.query<Row>(`${ROWS} where id = $1`, [id])).rows;
    if (!row) throw new Error(`Definition ${id} is not in the database`);
    const { process, ...rest } = row;
    const stored = { ...rest, definition: loadDefinition(process, row.source, this.behaviourOf(process)) };
    this.versions.set(id, stored);
    return stored;
  }
}
