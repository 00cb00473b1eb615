import { expect, test } from 'vitest';
import { createToken } from '../auth/tokens';
import { testApi } from './testing/client';

test("a program's read is answered without Next, compressed if it asks", async () => {
  const { services, root, get } = await testApi();
  const authorization = `Bearer ${await createToken(services, { name: 'erp', role: 'admin' })}`;
  const { body } = await get('/openapi.json');
  for (const [accepted, encoding] of [
    ['br, gzip;q=0.5', 'gzip'],
    ['gzip;q=0', null],
    ['identity', null],
  ]) {
    const response = await fetch(`${root}/openapi.json`, { headers: { authorization, 'accept-encoding': accepted } });
    expect([response.headers.get('content-encoding'), await response.json()]).toEqual([encoding, body]);
  }
  expect((await fetch(`${root}/cycles`, { headers: { authorization: 'Bearer wrong' } })).status).toBe(401);
});
