import sql, { type Sql } from 'sql-template-tag';
import { destinationsOf } from '../outbox/routes';
import { Peers } from '../runtime/peers';
import type { Services } from '../runtime/services';
import { select } from './select';

/** A backlog: how many wait, and for how many seconds the oldest has. */
export interface Lag {
  waiting: number;
  seconds: number;
}

export interface DestinationHealth extends Lag {
  name: string;
  /** For how many seconds the oldest commit that it has yet to read has been in the feed. */
  feedSeconds: number;
  failed: number;
  parked: number;
}

export const HEALTH_CHECKS = ['workers', 'deadlines', 'outbox', 'destinations', 'archive', 'configuration'] as const;
export type HealthCheck = (typeof HEALTH_CHECKS)[number];

export interface SystemHealth {
  /** The checks that fail. */
  faults: HealthCheck[];
  workers: { id: string; host: string; pid: number; startedAt: string; seenAt: string; alive: boolean }[];
  /** Timers that are due and have not fired. */
  deadlines: Lag;
  /** Commits that are not in the feed yet. */
  outbox: Lag;
  destinations: DestinationHealth[];
  archive: Lag & { error: string | null; sealedAt: string | null };
  database: { version: string; bytes: number; tables: { name: string; bytes: number }[] };
  /** What is wrong in the settings or the definitions, each with its file and line. */
  mistakes: string[];
}

/** Seconds after which each is at fault. */
const PATIENCE = { workers: 15, deadlines: 30, outbox: 30, destinations: 900, archive: 900 };
/** A count stops here, so that a great backlog does not slow the page that tells of it. */
const MOST_COUNTED = 100_000;

const age = (instant: Sql): Sql => sql`coalesce(greatest(0, round(date_part('epoch', now() - ${instant}))), 0)`;
const iso = (instant: Sql): Sql => sql`to_char(${instant} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
const one = (row: Sql): Sql => sql`(SELECT to_json(one) FROM (${row}) one)`;
const many = (rows: Sql): Sql => sql`(SELECT coalesce(json_agg(each), '[]') FROM (${rows}) each)`;
const lagOf = (oldestFirst: Sql): Sql =>
  sql`SELECT count(*) AS waiting, ${age(sql`min(since)`)} AS seconds FROM (${oldestFirst} LIMIT ${MOST_COUNTED}) late`;

const destinationsAmong = (names: string[]): Sql => sql`
  WITH undelivered AS (
    SELECT destination, count(*) FILTER (WHERE status = 'pending') AS waiting,
           min(created_at) FILTER (WHERE status = 'pending' AND reminder_seq IS NULL) AS since,
           count(*) FILTER (WHERE status = 'failed') AS failed, count(*) FILTER (WHERE status = 'parked') AS parked
    FROM (SELECT * FROM delivery WHERE status IN ('pending', 'failed', 'parked') LIMIT ${MOST_COUNTED}) open GROUP BY 1)
  SELECT name, coalesce(waiting, 0) AS waiting, ${age(sql`since`)} AS seconds, coalesce(failed, 0) AS failed,
         coalesce(parked, 0) AS parked,
         ${age(sql`(SELECT recorded_at FROM outbox WHERE position > read.position ORDER BY position LIMIT 1)`)} AS "feedSeconds"
  FROM (SELECT unnest(${names}::text[]) COLLATE "C" UNION SELECT destination FROM undelivered) known (name)
  LEFT JOIN undelivered ON destination = name LEFT JOIN feed_cursor read USING (name) ORDER BY name`;

const UNLOADED = { missing: 'The file has gone', superseded: 'A later version has come from another folder' };

const mistakesOf = ({ settings, definitions }: Services): string[] => [
  ...settings.mistakes(),
  ...definitions
    .faults()
    .flatMap(({ file, kind, errors }) =>
      kind === 'invalid'
        ? errors.map(({ line, message }) => `${file}:${line}: ${message}`)
        : `${file}: ${UNLOADED[kind]}`,
    ),
];

type Measures = Omit<SystemHealth, 'faults'>;

const FAILS: Record<HealthCheck, (measures: Measures) => boolean> = {
  workers: ({ workers }) => !workers.some(({ alive }) => alive),
  deadlines: ({ deadlines }) => deadlines.seconds > PATIENCE.deadlines,
  outbox: ({ outbox }) => outbox.seconds > PATIENCE.outbox,
  destinations: ({ destinations }) =>
    destinations.some((each) => each.failed > 0 || Math.max(each.seconds, each.feedSeconds) > PATIENCE.destinations),
  archive: ({ archive }) => archive.error !== null || archive.seconds > PATIENCE.archive,
  configuration: ({ mistakes }) => mistakes.length > 0,
};

export async function systemHealth(services: Services): Promise<SystemHealth> {
  const names = [...destinationsOf(services.settings.current()).keys()];
  const [read] = await select<Omit<Measures, 'mistakes'>>(
    services,
    sql`SELECT
      ${many(sql`SELECT id, host, pid, ${iso(sql`started_at`)} AS "startedAt", ${iso(sql`seen_at`)} AS "seenAt",
                        ${age(sql`seen_at`)} <= ${PATIENCE.workers} AS alive FROM worker ORDER BY started_at DESC`)} AS workers,
      ${one(lagOf(sql`SELECT due_at AS since FROM cycle WHERE due_at <= now() ORDER BY due_at`))} AS deadlines,
      ${one(lagOf(sql`SELECT recorded_at AS since FROM outbox WHERE position IS NULL ORDER BY id`))} AS outbox,
      ${many(destinationsAmong(names))} AS destinations,
      ${one(sql`SELECT *, (SELECT error FROM archive_queue WHERE error IS NOT NULL LIMIT 1),
                       (SELECT ${iso(sql`sealed_at`)} FROM archive_seal ORDER BY number DESC LIMIT 1) AS "sealedAt"
                FROM (${lagOf(sql`SELECT since FROM archive_queue ORDER BY id`)}) lag`)} AS archive,
      ${one(sql`SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
                       pg_database_size(current_database()) AS bytes,
                       ${many(sql`SELECT relname AS name, pg_total_relation_size(relid) AS bytes
                                  FROM pg_stat_user_tables ORDER BY 2 DESC LIMIT 5`)} AS tables`)} AS database`,
  );
  if (!read) throw new Error('The health query gave no row.');
  const drift = await new Peers(services).disagreements();
  const measures = { ...read, mistakes: [...mistakesOf(services), ...drift.map(({ message }) => message)] };
  return { faults: HEALTH_CHECKS.filter((check) => FAILS[check](measures)), ...measures };
}
