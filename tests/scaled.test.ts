import { expect, test, vi } from 'vitest';
import { createToken } from '../server/auth/tokens';
import { startKafka } from '../server/outbox/testing/kafka';
import { LIFE } from '../server/outbox/testing/office';
import { startReceiver } from '../server/outbox/testing/receivers';
import { spawnCli, startRedis, testServices, ticketProcess } from '../server/runtime/testing';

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

test('two web servers and two workers apply, fire and send each thing once, and in order', {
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
  const fromKafka = PARTITIONS.map((partition) => keys(`kafka-${partition}`, 10));
  await Promise.all(
    fromKafka.map((tickets, partition) =>
      kafka.writeWith(['-p', String(partition)], 'erp', ...tickets.flatMap(lifeOf)),
    ),
  );
  const [webs, workers] = await Promise.all(['web', 'worker'].map((role) => Promise.all([serve(role), serve(role)])));

  /** As a balancer that tries again too soon: each call goes to both servers at once. */
  async function post(events) {
    const [one, other] = await Promise.all(
      webs.map(async ({ url }) => {
        const response = await fetch(`${url}/api/v1/events`, { method: 'POST', headers, body: JSON.stringify(events) });
        return (await response.json()).results;
      }),
    );
    const statuses = events.map((_, index) => [one[index].status, other[index].status].sort());
    expect(statuses).toEqual(events.map(() => ['applied', 'duplicate']));
  }
  const [overHttp, late] = [keys('http', 40), keys('late', 60)];
  const at = new Date(Date.now() - 3_600_000).toISOString();
  await post(late.map((key) => eventOf(key, 0, at)));
  await Promise.all(
    overHttp.map(async (key) => {
      for (const event of lifeOf(key)) await post([event]);
    }),
  );

  const lives = [...fromKafka.flat(), ...overHttp];
  await expect.poll(() => count("cycle WHERE state = 'DONE'"), PATIENT).toBe(lives.length);
  const messages = lives.length * LIFE.states.length + late.length * 3;
  await expect.poll(() => count("delivery WHERE status = 'delivered'"), PATIENT).toBe(messages);
  const lengths = await rows('SELECT key, count(*)::int FROM history JOIN cycle ON id = cycle_id GROUP BY 1');
  expect(Object.fromEntries(lengths.map(({ key, count }) => [key, count]))).toEqual(
    Object.fromEntries([...lives.map((key) => [key, LIFE.events.length]), ...late.map((key) => [key, 2])]),
  );

  // No repeat is allowed for. Should one come, its offset, the failed attempts and the logs say where it came from.
  const records = await kafka.read('states');
  const evidence = JSON.stringify({
    repeats: records
      .filter(({ payload }) => records.filter((other) => other.payload === payload).length > 1)
      .map(({ key, partition, offset, ts }) => `${key} ${partition}/${offset} ${ts}`),
    failed: await rows('SELECT destination, attempts FROM delivery WHERE failures > 0 LIMIT 5'),
    logs: workers.map(({ output }) => output.stderr),
  });
  const byKey = {};
  for (const { data } of records.map(({ event }) => event)) byKey[data.key] = [...(byKey[data.key] ?? []), data.state];
  expect(byKey, evidence).toEqual(
    Object.fromEntries([...lives.map((key) => [key, LIFE.states]), ...late.map((key) => [key, ['NEW', 'WAITING']])]),
  );
  expect(desk.taken.map(({ data }) => data.key).sort(), evidence).toEqual(late.toSorted());

  const scrape = async ({ url }) => (await fetch(`${url}/metrics`, { headers })).text();
  const sum = async (servers, series) =>
    (await Promise.all(servers.map(scrape))).reduce((total, text) => total + figureOf(text, series), 0);
  expect(await sum(workers, 'edicycle_deadline_lateness_seconds_count')).toBe(late.length);
  expect(await sum(webs, 'edicycle_http_request_duration_seconds_count{kind="events",status="200"}')).toBe(2 * 161);
  expect(await sum([webs[0]], 'edicycle_workers')).toBe(2);
  expect(await sum([workers[0]], 'edicycle_destination_lag_seconds{destination="erp"}')).toBe(0);
  await expect.poll(() => sum([webs[0]], 'edicycle_events_total')).toBeGreaterThan(0);
  for (const { url } of [webs[0], workers[0]]) expect((await fetch(`${url}/metrics`)).status).toBe(401);

  expect(await count("outbox WHERE 'edi.dead-letter.event' = ANY(types)")).toBe(0);
  expect((await fetch(`${workers[1].url}/api/health`)).status).toBe(200);
  for (const { status, stderr } of await Promise.all([...webs, ...workers].map(({ stop }) => stop()))) {
    expect([status, /Warning/.test(stderr)], stderr).toEqual([0, false]);
  }
});

function figureOf(text, series) {
  const line = text.split('\n').find((each) => each.startsWith(`${series} `));
  return Number(line?.split(' ').at(-1));
}
