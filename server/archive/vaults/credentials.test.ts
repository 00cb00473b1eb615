import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../runtime/testing';
import { BucketVault } from './bucket';

test('without keys, the metadata service is asked only where the environment says so', async () => {
  const asked = [];
  const service = createServer(({ url }, response) => asked.push(url) && response.writeHead(400).end());
  await once(service.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => service.close().closeAllConnections());
  const endpoint = `http://127.0.0.1:${service.address().port}`;
  for (const name of Object.keys(process.env))
    if (/^AWS_(?!EC2_METADATA_DISABLED|SDK_JS)/.test(name)) vi.stubEnv(name, undefined);
  for (const name of ['AWS_CONFIG_FILE', 'AWS_SHARED_CREDENTIALS_FILE']) vi.stubEnv(name, join(tempFolder(), 'none'));
  vi.stubEnv('AWS_EC2_METADATA_SERVICE_ENDPOINT', endpoint);
  const open = () =>
    new BucketVault(
      's3://invoices',
      { bucket: 'invoices', endpoint },
      { abortSignal: new AbortController().signal },
    ).prepare();

  await expect(open()).rejects.toThrow(/credentials/);
  expect(asked).toEqual([]);
  vi.stubEnv('AWS_EC2_METADATA_DISABLED', 'false');
  await expect(open()).rejects.toThrow();
  expect(asked).toContain('/latest/api/token');
});
