import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { REFERENCE_LIMITS } from '../reference/kinds';
import { readReference } from '../reference/read';
import { exportList } from './csv';
import { routes } from './routes';
import { testApi } from './testing/client';

const listOf = (kind) => routes.find(({ method, path }) => method === 'GET' && path === `/reference/${kind}`);

test('reference data that one import cannot hold is exported in parts, which import as the same rows', async () => {
  const { services, post, get } = await testApi();
  const lines = Array.from({ length: 2500 }, (_, index) => `${String(index).padStart(5, '0')},C${index},"=é; ""x"""`);
  const original = Buffer.from(['identifier,code,name', ...lines].join('\n'));
  await post('/reference/suppliers', original);
  const rowsIn = (file) => readReference('suppliers', Buffer.from(file)).rows;
  const download = async (limits, query) => {
    const route = { ...listOf('suppliers'), importLimits: { ...REFERENCE_LIMITS, ...limits } };
    return buffer((await exportList(route, { services, request: {} }, query)).body);
  };

  const whole = await download({ rows: 2500 }, '');
  expect(rowsIn(whole)).toEqual(rowsIn(original));
  expect(await download({ bytes: whole.length }, '')).toEqual(whole);
  for (const limits of [{ rows: 2499 }, { bytes: whole.length - 1 }]) {
    await expect(download(limits, '')).rejects.toMatchObject({ status: 409, members: { parts: 2 } });
    const parts = [rowsIn(await download(limits, 'part=1')), rowsIn(await download(limits, 'part=2&language=fr'))];
    expect(parts.map(({ length }) => length)).toEqual([2000, 500]);
    expect(parts.flat()).toEqual(rowsIn(original));
    await expect(download(limits, 'part=3')).rejects.toThrow('its last is 2');
  }

  for (const kind of ['suppliers', 'items', 'thresholds']) expect(listOf(kind).importLimits).toBe(REFERENCE_LIMITS);
  expect((await get('/reference/suppliers.csv?part=1')).headers.get('content-disposition')).toMatch(/-part-1\.csv"$/);
  expect((await get('/reference/suppliers.csv?part=0')).status).toBe(400);
  expect((await get('/cycles.csv?part=1')).status).toBe(400);
});
