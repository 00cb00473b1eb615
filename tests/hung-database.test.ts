import { expect, test } from 'vitest';
import { databaseProcesses, killAll, startServer, ticketProcess } from '../server/runtime/testing';
import { apiOf, healthOf, order, passwordOf, signIn } from './testing/client';

test('a database that hangs gets every caller a 503, and once it resumes nothing is lost or done twice', async () => {
  const server = await startServer({ processes: { ticket: ticketProcess('1h') } });
  const [token, cookie] = await Promise.all([server.token(), signIn(server.url, passwordOf(server))]);
  const api = apiOf(server, token);
  const post = (body) => ({
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  const batch = Array.from({ length: 50 }, (_, index) => order(`PO-${index}`));
  const answers = () =>
    Promise.all(
      [
        fetch(`${server.url}/api/v1/events`, post(batch)),
        fetch(`${server.url}/api/health`),
        fetch(`${server.url}/cycles`, { headers: { cookie } }),
      ].map((answer) => answer.then(({ status, headers }) => [status, headers.get('retry-after')])),
    );
  const at = new Date(Date.now() - 3_597_000).toISOString();
  const { results } = await api('/events', [batch[0], { id: 't', event: 'open', process: 'ticket', key: 'T1', at }]);

  const database = databaseProcesses(server.dataDir);
  killAll(database, 'SIGSTOP');
  try {
    // The first were already waiting when the hang was noticed.
    expect([...(await answers()), ...(await answers())]).toEqual(Array(6).fill([503, '1']));
  } finally {
    killAll(database, 'SIGCONT');
  }
  expect(server.output.stderr).toContain('PostgreSQL has not answered');
  expect(server.output.stderr).not.toContain('connectionParameters');

  await expect.poll(() => healthOf(server)).toBe(200);
  const statuses = (await api('/events', batch)).results.map(({ status }) => status);
  expect(statuses).toEqual(['duplicate', ...Array(49).fill('applied')]);
  await expect.poll(async () => (await api(`/cycles/${results[1].cycle}`)).escalations).toHaveLength(1);
  expect(await answers()).toEqual(Array(3).fill([200, null]));
  expect(await server.stop()).toMatchObject({ status: 0 });
});
