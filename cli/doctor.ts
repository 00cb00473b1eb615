import type { Command } from 'commander';
import { type Check, type Finding, findingOf } from '../server/doctor/check';
import { Closer } from '../server/runtime/closer';
import { markFault, print, withServices } from './shared';

const redisCheck = (url: string): Check => ({
  name: 'Redis',
  run: () =>
    Closer.guard(async (closer) => {
      const { connectRedis } = await import('../jobs/redis');
      await connectRedis(url, () => {}, closer);
      await closer.close();
      return 'It answers, and evicts nothing';
    }),
});

async function examine(command: Command): Promise<Finding[]> {
  const { checksOf } = await import('../server/doctor/checks');
  // Settings or a database at fault stop the start, and then nothing else can be tried.
  const findings = await withServices(command, (services) => Promise.all(checksOf(services).map(findingOf))).catch(
    (error: Error): Finding[] => [{ name: 'Start', status: 'fault', message: error.message }],
  );
  const { REDIS_URL } = process.env;
  return REDIS_URL ? [...findings, await findingOf(redisCheck(REDIS_URL))] : findings;
}

export function register(program: Command): void {
  program
    .command('doctor')
    .description('check the settings and each service that they name, sending nothing')
    .option('--json', 'print one JSON value')
    .action(async (_, command: Command) => {
      const checks = await examine(command);
      const ok = checks.every(({ status }) => status !== 'fault');
      if (!ok) markFault();
      print(command, { ok, checks }, () =>
        checks.map(({ status, name, message }) => `${status.padEnd(9)}${name}: ${message}`).join('\n'),
      );
    });
}
