import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { demandVariables } from '../doctor/variables';
import { Claims } from '../intake/claims';
import { Intake } from '../intake/intake';
import { openCursors } from '../outbox/cursors';
import { createFollower } from '../pipeline';
import { behaviourOf, worthOf } from '../processes/index';
import { Catalogue } from '../store/catalogue';
import { createPool } from '../store/pool';
import { Store } from '../store/store';
import { Closer } from './closer';
import { Cluster } from './cluster/cluster';
import { checkReachable, openPool, surviveDrops } from './database';
import { DefinitionFolder } from './definitions';
import { createLogger, type Logger } from './logger';
import { demandWhole, migrate } from './migrate';
import { Outages } from './outages';
import { packageRoot } from './paths';
import { PrismaClient } from './prisma-client/client';
import { SettingsFile } from './settings';
import { watchDatabase } from './watchdog';

export interface Services {
  dataDir: string;
  packageRoot: string;
  databaseUrl: string;
  settings: Pick<SettingsFile, 'current' | 'mistakes' | 'addOwnIdentifiers' | 'removeOwnIdentifiers'>;
  logger: Logger;
  outages: Outages;
  /** For ordinary reads and writes. The store and intake have a pool of their own. */
  db: pg.Pool;
  /** The same for reads that somebody waits for, which it stops at a time limit. `timed` makes the queries use it. */
  timedDb: pg.Pool;
  timed?: true;
  prisma: PrismaClient;
  catalogue: Catalogue;
  definitions: DefinitionFolder;
  store: Store;
  intake: Intake;
  close(): Promise<void>;
}

interface ServiceOptions {
  dataDir: string;
  /** Defaults to DATABASE_URL, and then to the data folder's own cluster. */
  databaseUrl?: string;
  logger?: Logger;
  /** A server's duties, which no other process may have on the data folder's own cluster. Only a server upgrades. */
  exclusive?: string[];
}

/** A new connection's first reads are slow, so an idle one is kept for a while. */
const TIMED_READS: pg.PoolConfig = { statement_timeout: 10_000, idleTimeoutMillis: 300_000 };

function prepareFolder(dataDir: string): void {
  try {
    mkdirSync(join(dataDir, 'processes'), { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.R_OK | constants.W_OK);
  } catch (cause) {
    throw new Error(`Cannot use ${dataDir} as the data folder: ${(cause as Error).message}`, { cause });
  }
}

async function joinOwnCluster({ dataDir, exclusive = [] }: ServiceOptions, logger: Logger, closer: Closer) {
  const cluster = await Cluster.join(dataDir, logger);
  closer.add(() => cluster.leave());
  for (const duty of exclusive) {
    if (await cluster.claim(duty)) continue;
    throw new Error(`Another \`edicycle serve\` is already running on ${dataDir}. Stop it, or choose another --data.`);
  }
  return cluster.url();
}

export function openServices(options: ServiceOptions): Promise<Services> {
  return Closer.guard(async (closer) => {
    const { dataDir, exclusive: duties } = options;
    const serving = duties !== undefined;
    const logger = options.logger ?? (await createLogger());
    demandWhole(dataDir);
    prepareFolder(dataDir);
    const settings = new SettingsFile(dataDir, logger);
    if (serving) demandVariables(settings.current(), duties, logger);
    const given = options.databaseUrl || process.env.DATABASE_URL;
    const databaseUrl = given || (await joinOwnCluster(options, logger, closer));
    const outages = new Outages(logger, given ? undefined : dataDir);

    const db = surviveDrops(openPool(databaseUrl), logger);
    closer.add(() => db.end());
    await checkReachable(db, databaseUrl);
    await migrate(db, { upgrade: serving });
    if (serving) closer.add(await watchDatabase(databaseUrl, outages));
    await openCursors({ db, dataDir }, settings.current(), { serving });
    const timedDb = surviveDrops(openPool(databaseUrl, TIMED_READS), logger);
    closer.add(() => timedDb.end());
    const prisma = new PrismaClient({ adapter: new PrismaPg(db) });
    closer.add(() => prisma.$disconnect());

    const writes = surviveDrops(createPool(databaseUrl), logger);
    closer.add(() => writes.end());
    const catalogue = new Catalogue(writes, behaviourOf);
    const definitions = new DefinitionFolder(dataDir, catalogue, logger);
    await definitions.load();
    closer.add(catalogue.follow());
    const store = new Store(
      writes,
      catalogue,
      createFollower(() => settings.current()),
      worthOf,
    );
    closer.add(() => store.close());
    const claims = new Claims(databaseUrl);
    closer.add(() => claims.close());
    const intake = new Intake(writes, store, claims, () => {
      const { us, invoices } = settings.current();
      return { identifiers: us.identifiers, delegatesSemantics: invoices.external.includes('semantics') };
    });
    closer.add(() => intake.close());

    const { close } = closer;
    return {
      dataDir,
      packageRoot,
      databaseUrl,
      settings,
      logger,
      outages,
      db,
      timedDb,
      prisma,
      catalogue,
      definitions,
      store,
      intake,
      close,
    };
  });
}
