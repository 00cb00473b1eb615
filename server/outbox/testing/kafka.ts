import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { vi } from 'vitest';
import { findProgram } from '../../runtime/cluster/binaries';
import { afterThisTest, lacking } from '../../runtime/testing';

/** librdkafka's mock cluster, named by KAFKA_BROKERS. It is written and read with kcat, not with our own client. */
export async function startKafka() {
  const kcat =
    findProgram('kcat') ??
    lacking('kcat is not installed. Get it with `sudo apt-get install kcat` or `brew install kcat`.');
  const cluster = spawn(kcat, ['-P', '-b', '127.0.0.1', '-X', 'test.mock.num.brokers=3', '-t', 'hold']);
  const ended = once(cluster, 'exit');
  afterThisTest(async () => {
    cluster.kill('SIGKILL');
    await ended;
  });
  let log = '';
  cluster.stderr.on('data', (text) => (log += text));
  const [, brokers] = await vi.waitUntil(() => /replaced with (\S+)\n/.exec(log), { timeout: 30_000 });
  vi.stubEnv('KAFKA_BROKERS', brokers);
  afterThisTest(async () => vi.unstubAllEnvs());
  const run = (...args) => promisify(execFile)(kcat, ['-b', brokers, ...args], { maxBuffer: 2 ** 28 });

  async function writeWith(options, topic, ...messages) {
    const writing = run('-P', '-t', topic, ...options);
    writing.child.stdin.end(messages.map((one) => `${typeof one === 'string' ? one : JSON.stringify(one)}\n`).join(''));
    await writing;
  }

  return {
    freeze: () => cluster.kill('SIGSTOP'),
    thaw: () => cluster.kill('SIGCONT'),
    async read(topic) {
      const { stdout } = await run('-C', '-t', topic, '-e', '-q', '-J');
      const records = stdout.split('\n').filter(Boolean);
      return records
        .map((line) => JSON.parse(line))
        .map((record) => ({ ...record, event: JSON.parse(record.payload) }));
    },
    writeWith,
    write: (topic, ...messages) => writeWith(['-p', '0'], topic, ...messages),
  };
}
