import type pg from 'pg';
import { parseDefinition } from '../engine/parse';
import type { Behaviour, Definition } from '../engine/types';
import { LOCKS, lock } from './locks';
import { inTransaction } from './transaction';

export interface StoredDefinition {
  id: number;
  version: number;
  definition: Definition;
}

interface Row {
  id: number;
  process: string;
  version: number;
  source: string;
}

const STORE_IF_CHANGED = {
  name: 'store definition',
  text: `with latest as (select id, process, version, source from definition where process = $1 order by version desc limit 1),
    added as (
      insert into definition (process, version, source)
      select $1, coalesce((select version from latest), 0) + 1, $2 where not exists (select from latest where source = $2)
      returning id, process, version, source)
    select * from added union all select * from latest where source = $2`,
};

/** Definitions are immutable versions: new cycles start on the current one, and others stay on their own. */
export class Catalogue {
  private readonly versions = new Map<number, StoredDefinition>();
  private readonly currents = new Map<string, StoredDefinition>();

  private constructor(
    private readonly pool: pg.Pool,
    private readonly behaviourOf: (process: string) => Behaviour,
  ) {}

  static async open(
    pool: pg.Pool,
    sources: { name: string; source: string }[],
    behaviourOf: (process: string) => Behaviour,
  ): Promise<Catalogue> {
    const catalogue = new Catalogue(pool, behaviourOf);
    const { rows: earlier } = await pool.query<Row>(
      'select distinct on (process) id, process, version, source from definition order by process, version desc',
    );
    const stored = await inTransaction(pool, (transaction) => {
      lock(transaction, LOCKS.definitions);
      return Promise.all(sources.map(({ name, source }) => transaction.rows<Row>(STORE_IF_CHANGED, [name, source])));
    });
    // A process whose file is gone, or no longer parses, keeps its last version: its cycles still need their events.
    for (const row of [...stored.flat(), ...earlier]) {
      if (!catalogue.currents.has(row.process)) catalogue.currents.set(row.process, catalogue.compile(row));
    }
    return catalogue;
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
    const { rows } = await this.pool.query<Row>('select id, process, version, source from definition where id = $1', [
      id,
    ]);
    if (!rows[0]) throw new Error(`Definition ${id} is not in the database`);
    return this.compile(rows[0]);
  }

  private compile({ id, process, version, source }: Row): StoredDefinition {
    const { definition, findings } = parseDefinition(process, source, this.behaviourOf(process));
    if (!definition) throw new Error(`Version ${version} of ${process} does not load: ${findings[0]?.message}`);
    const stored = { id, version, definition };
    this.versions.set(id, stored);
    return stored;
  }
}
