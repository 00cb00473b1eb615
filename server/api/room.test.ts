import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { createToken } from '../auth/tokens';
import { MAX_EVENTS_BYTES } from './events';
import { testApi } from './testing/client';
import { answer } from './web';

const order = (key) => ({ id: key, event: 'create', process: 'purchase-order', key });
const padded = (key) => JSON.stringify([order(key)]).padEnd(100_000);

test('large bodies, exports and reads that find no room are told to come back, and small calls pass', async () => {
  const { services, root, get, post } = await testApi();
  const authorization = `Bearer ${await createToken(services, { name: 'erp', role: 'service' })}`;
  const refused = ({ status, headers }) => expect([status, headers.get('retry-after')]).toEqual([503, '1']);

  const uploads = Array.from({ length: 6 }, () => {
    const upload = request(`${root}/events`, {
      method: 'POST',
      headers: { authorization, 'content-length': MAX_EVENTS_BYTES },
    });
    upload.on('error', () => {}).write('[');
    return upload;
  });
  const [sixth] = await Promise.any(uploads.map((upload) => once(upload, 'response')));
  expect([sixth.statusCode, await text(sixth)]).toEqual([503, expect.stringContaining('large bodies')]);
  refused(await post('/events', padded('A')));
  refused(await post('/events', new Blob([padded('A')]).stream()));
  refused(await post('/events', gzipSync(padded('A')), { 'content-encoding': 'gzip' }));
  expect((await post('/events', order('B'))).status).toBe(200);
  for (const upload of uploads) upload.destroy();
  await expect.poll(async () => (await post('/events', padded('A'))).status).toBe(200);

  // Several pages, so that an export which nobody reads stays under way.
  await post(
    '/events',
    Array.from({ length: 700 }, (_, index) => order(`PO-${index}`)),
  );
  const download = (path) =>
    answer(services, new Request(root + path, { headers: { authorization } }), async () => null);
  const file = (await post('/interchanges', 'x'.repeat(100_000))).body.id;
  const exports = [];
  for (let count = 0; count < 5; count++) exports.push(await download('/feed.csv'));
  refused(await download('/feed.csv'));
  refused(await download(`/interchanges/${file}/content`));
  expect((await exports[0].text()).split('\n').length).toBeGreaterThan(700);
  await Promise.all(exports.slice(1).map(({ body }) => body.cancel()));
  await expect.poll(async () => (await get(`/interchanges/${file}/content`)).body.length).toBe(100_000);

  let open;
  const slow = new Promise((resolve) => (open = resolve));
  const query = vi.spyOn(services.db, 'query').mockImplementation(() => slow);
  const reads = Array.from({ length: 257 }, () => get('/interchanges'));
  refused(await Promise.any(reads));
  open({ rows: [] });
  query.mockRestore();
  expect((await Promise.all(reads)).filter(({ status }) => status === 200)).toHaveLength(256);
});
