import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3';
import { vi } from 'vitest';
import { findProgram } from '../../runtime/cluster/binaries';
import { afterThisTest, freePort, lacking, tempFolder } from '../../runtime/testing';
// It sets defaults in the environment as it loads. Loaded under a stub, it would lose them for all later tests.
import '../vaults/bucket';

const credentials = { accessKeyId: 'edicycle', secretAccessKey: 'only-for-tests' };

/** For this test, the client finds these, and looks nowhere else. */
export function stubCredentials(): void {
  vi.stubEnv('AWS_ACCESS_KEY_ID', credentials.accessKeyId);
  vi.stubEnv('AWS_SECRET_ACCESS_KEY', credentials.secretAccessKey);
  vi.stubEnv('AWS_EC2_METADATA_DISABLED', 'true');
  for (const name of ['AWS_PROFILE', 'AWS_SESSION_TOKEN']) vi.stubEnv(name, undefined);
  afterThisTest(async () => vi.unstubAllEnvs());
}

/** A real S3 server on loopback, and its credentials in this test's environment. A restart keeps its objects. */
export async function startMinio() {
  const program =
    findProgram('minio') ??
    lacking('MinIO is not on the PATH. Get it with `micromamba install -c conda-forge minio-server`.');
  const [folder, address] = [tempFolder(), `127.0.0.1:${await freePort()}`];
  const endpoint = `http://${address}`;
  stubCredentials();
  const client = new S3Client({ endpoint, region: 'us-east-1', forcePathStyle: true, credentials });
  let kill = async () => {};

  async function start() {
    const env = {
      HOME: tempFolder(),
      MINIO_ROOT_USER: credentials.accessKeyId,
      MINIO_ROOT_PASSWORD: credentials.secretAccessKey,
      MINIO_BROWSER: 'off',
      MINIO_UPDATE: 'off',
    };
    const child = spawn(program, ['server', '--quiet', '--address', address, folder], { env, stdio: 'ignore' });
    const ended = once(child, 'exit');
    kill = async () => {
      child.kill('SIGKILL');
      await ended;
    };
    const ready = () =>
      fetch(`${endpoint}/minio/health/cluster`).then(
        ({ ok }) => ok,
        () => false,
      );
    await vi.waitUntil(ready, { timeout: 60_000 });
  }

  afterThisTest(async () => {
    client.destroy();
    await kill();
  });
  await start();
  return {
    client,
    start,
    kill: () => kill(),
    /** Makes a bucket, and gives the settings that name it. */
    async bucket(Bucket, { locked = true, ...more } = {}) {
      await client.send(new CreateBucketCommand({ Bucket, ObjectLockEnabledForBucket: locked }));
      return `archive: ${JSON.stringify({ s3: { bucket: Bucket, endpoint, ...more } })}`;
    },
  };
}
