// What the database knows of the whole installation. Every process gives the same figures.
import { Counter, Gauge, Registry } from 'prom-client';
import { HEALTH_CHECKS, type Lag, systemHealth } from '../queries/system-health';
import type { Services } from '../runtime/services';

// PostgreSQL counts the rows that each table takes, so these cost the write path nothing.
const COUNTED: Record<string, [name: string, help: string]> = {
  history: ['events', 'Events recorded in histories.'],
  cycle: ['cycles', 'Cycles started.'],
  interchange: ['files', 'Files taken in.'],
  document: ['documents', 'Documents taken in.'],
  delivery: ['deliveries', 'Deliveries queued.'],
};
const INSERTED = `select relname, n_tup_ins::float8 as rows from pg_stat_user_tables
  where schemaname = current_schema() and relname = any($1)`;

export async function installationMetrics(services: Services): Promise<Registry> {
  const [health, inserted] = await Promise.all([
    systemHealth(services),
    services.db.query<{ relname: string; rows: number }>(INSERTED, [Object.keys(COUNTED)]),
  ]);
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `edicycle_${name}`, help, labelNames, registers });
  function backlog(name: string, what: string, { waiting, seconds }: Lag): void {
    gauge(`${name}_waiting`, `${what}.`).set(waiting);
    gauge(`${name}_lag_seconds`, `${what}: how long the oldest has waited.`).set(seconds);
  }

  for (const [table, [name, help]] of Object.entries(COUNTED)) {
    const count = inserted.rows.find(({ relname }) => relname === table)?.rows ?? 0;
    new Counter({ name: `edicycle_${name}_total`, help, registers }).inc(count);
  }
  backlog('deadlines', 'Deadlines that are due and have not fired', health.deadlines);
  backlog('outbox', 'Commits that are not in the feed yet', health.outbox);
  backlog('archive', 'Entries that are not archived yet', health.archive);

  const deliveries = gauge('destination_deliveries', 'Deliveries that have not arrived.', 'destination', 'status');
  const lag = gauge('destination_lag_seconds', 'How long the oldest undelivered message has waited.', 'destination');
  for (const { name, waiting, failed, parked, seconds, feedSeconds } of health.destinations) {
    for (const [status, count] of Object.entries({ pending: waiting, failed, parked })) {
      deliveries.labels(name, status).set(count);
    }
    lag.labels(name).set(Math.max(seconds, feedSeconds));
  }
  const failing = gauge('health_check_failing', '1 while a check of the health page fails.', 'check');
  for (const check of HEALTH_CHECKS) failing.labels(check).set(Number(health.faults.includes(check)));
  gauge('workers', 'Workers that are alive.').set(health.workers.filter(({ alive }) => alive).length);
  gauge('database_bytes', 'The size of the database.').set(health.database.bytes);
  return registry;
}
