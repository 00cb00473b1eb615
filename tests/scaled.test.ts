import { expect, test, vi } from 'vitest';
import { createToken } from '../server/auth/tokens';
import { startKafka } from '../server/outbox/testing/kafka';
import { LIFE } from '../server/outbox/testing/office';
import { startReceiver } from '../server/outbox/testing/receivers';
import { runCli, spawnCli, startRedis, testServices, ticketProcess } from '../server/runtime/testing';

const SETTINGS = `
erpEvents: erp
destinations:
  erp: { kind: kafka, types: [edi.ticket.*], topic: states }
  desk: { kind: webhook, types: [edi.escalation.*], urlEnv: HOOK_URL, secretEnv: HOOK_SECRET }
deliveries: { firstRetry: 0.1s }
`;
const PARTITIONS = [0, 1, 2, 3];
const PATIENT = { timeout: 120_000, interval: 200 };

const keys = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}-${index}`);
const eventOf = (key, step, at?) => ({ id: `${key} ${step}`, process: 'ticket', key, event: LIFE.events[step], at });
const lifeOf = (key) => LIFE.events.map((_, step) => eventOf(key, step));

test('two web servers and two workers apply, fire and send each thing once, in order, and outlive one of each', {
  timeout: 300_000,
}, async () => {
  const [redis, kafka, desk] = await Promise.all([startRedis(), startKafka(), startReceiver()]);
  const services = await testServices({ settings: SETTINGS, processes: { ticket: ticketProcess('1h') } });
  const headers = { authorization: `Bearer ${await createToken(services, { name: 'erp', role: 'service' })}` };
  const env = { DATABASE_URL: services.databaseUrl, REDIS_URL: redis.url };
  const rows = async (sql) => (await services.db.query(sql)).rows;
  const count = async (from) => (await rows(`SELECT count(*)::int FROM ${from}`))[0].count;

  async function serve(role) {
    const port = role === 'web' ? '--port' : '--metrics-port';
    const server = spawnCli(['serve', '--data', services.dataDir, '--role', role, port, '0'], env);
    const address = () => /http:\/\/[\d.:]+/.exec(server.output.stdout)?.[0];
    await vi.waitUntil(() => address() || server.child.exitCode !== null, PATIENT);
    expect(server.child.exitCode, server.output.stderr).toBeNull();
    return { ...server, url: address() };
  }
  const fromKafka = [];
  const writeToKafka = (round) =>
    Promise.all(
      PARTITIONS.map((partition) => {
        const tickets = keys(`${round}-kafka-${partition}`, 10);
        fromKafka.push(...tickets);
        return kafka.writeWith(['-p', String(partition)], 'erp', ...tickets.flatMap(lifeOf));
      }),
    );
  await writeToKafka('calm');
  const [webs, workers] = await Promise.all(['web', 'worker'].map((role) => Promise.all([serve(role), serve(role)])));

  /** As a client behind a balancer: each call goes to both servers at once, and is done when either has answered. */
  async function post(events) {
    const answers = await Promise.allSettled(
      webs.map(async ({ url }) => {
        const response = await fetch(`${url}/api/v1/events`, { method: 'POST', headers, body: JSON.stringify(events) });
        return (await response.json()).results.map(({ status }) => status);
      }),
    );
    const statuses = answers.flatMap(({ value }) => value ?? []);
    expect(statuses.length).toBeGreaterThan(0);
    expect(statuses.filter((status) => status !== 'applied' && status !== 'duplicate')).toEqual([]);
  }
  const [overHttp, late] = [[], []];
  async function load(round, midway = () => {}) {
    const [tickets, overdue] = [keys(`${round}-http`, 40), keys(`${round}-late`, 60)];
    overHttp.push(...tickets);
    late.push(...overdue);
    const at = new Date(Date.now() - 3_600_000).toISOString();
    await post(overdue.map((key) => eventOf(key, 0, at)));
    await Promise.all(
      tickets.map(async (key, index) => {
        for (const [step, event] of lifeOf(key).entries()) {
          await post([event]);
          if (index === 0 && step === 1) midway();
        }
      }),
    );
  }

  async function settled() {
    const lives = [...fromKafka, ...overHttp];
    await expect.poll(() => count("cycle WHERE state = 'DONE'"), PATIENT).toBe(lives.length);
    const messages = lives.length * LIFE.states.length + late.length * 3;
    await expect.poll(() => count("delivery WHERE status = 'delivered'"), PATIENT).toBe(messages);
    const lengths = await rows('SELECT key, count(*)::int FROM history JOIN cycle ON id = cycle_id GROUP BY 1');
    expect(Object.fromEntries(lengths.map(({ key, count }) => [key, count]))).toEqual(
      Object.fromEntries([...lives.map((key) => [key, LIFE.events.length]), ...late.map((key) => [key, 2])]),
    );
    const states = (await kafka.read('states')).map(({ event }) => event);
    const byKey = {};
    for (const { data } of firstCopies(states)) byKey[data.key] = [...(byKey[data.key] ?? []), data.state];
    expect(byKey).toEqual(
      Object.fromEntries([...lives.map((key) => [key, LIFE.states]), ...late.map((key) => [key, ['NEW', 'WAITING']])]),
    );
    expect(
      firstCopies(desk.taken)
        .map(({ data }) => data.key)
        .sort(),
    ).toEqual(late.toSorted());
  }

  await load('calm');
  await settled();
  // Only an attempt that failed, as one may on a crowded machine, is followed by another.
  expect(await count('delivery WHERE jsonb_array_length(attempts) <> failures + 1')).toBe(0);
  const [{ failures }] = await rows("SELECT sum(failures)::int AS failures FROM delivery WHERE destination = 'desk'");
  expect(desk.requests).toBeLessThanOrEqual(late.length + failures);

  const scrape = async ({ url }) => (await fetch(`${url}/metrics`, { headers })).text();
  const sum = async (servers, series) =>
    (await Promise.all(servers.map(scrape))).reduce((total, text) => total + figureOf(text, series), 0);
  expect(await sum(workers, 'edicycle_deadline_lateness_seconds_count')).toBe(late.length);
  expect(await sum(webs, 'edicycle_http_request_duration_seconds_count{kind="events",status="200"}')).toBe(2 * 161);
  expect(await sum([webs[0]], 'edicycle_workers')).toBe(2);
  expect(await sum([workers[0]], 'edicycle_destination_lag_seconds{destination="erp"}')).toBe(0);
  await expect.poll(() => sum([webs[0]], 'edicycle_events_total')).toBeGreaterThan(0);
  for (const { url } of [webs[0], workers[0]]) expect((await fetch(`${url}/metrics`)).status).toBe(401);

  const writing = writeToKafka('storm');
  await load('storm', () => {
    for (const { child } of [webs[0], workers[0]]) child.kill('SIGKILL');
  });
  await writing;
  // What the dead worker had sent and not yet recorded comes again, under the same id.
  await settled();
  expect(await count("outbox WHERE 'edi.dead-letter.event' = ANY(types)")).toBe(0);
  expect((await fetch(`${workers[1].url}/api/health`)).status).toBe(200);
  expect(await runCli(['verify', '--data', services.dataDir], { env })).toMatchObject({ status: 0 });
  for (const { stop } of [webs[1], workers[1]]) {
    const { status, stderr } = await stop();
    expect([status, /Warning/.test(stderr)], stderr).toEqual([0, false]);
  }
});

function firstCopies(events) {
  const seen = new Set();
  return events.filter(({ id }) => !seen.has(id) && seen.add(id));
}

function figureOf(text, series) {
  const line = text.split('\n').find((each) => each.startsWith(`${series} `));
  return Number(line?.split(' ').at(-1));
}
