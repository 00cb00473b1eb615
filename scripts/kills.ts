// `npm run kills -- --kills 200 --seed 7`: the long form of tests/kills.
import { randomInt } from 'node:crypto';
import { InvalidArgumentError, program } from 'commander';
import { runTool } from './tools';

function wholeNumber(text: string): string {
  if (/^[1-9]\d{0,8}$/.test(text)) return text;
  throw new InvalidArgumentError('Give a whole number above 0.');
}

const { kills, seed } = program
  .name('npm run kills --')
  .description('kill servers, PostgreSQL and Redis under load, and check the promises')
  .option('--kills <n>', 'how many', wholeNumber, '200')
  .option('--seed <n>', 'chooses the victims and the moments', wholeNumber, String(randomInt(1, 1_000_000)))
  .parse()
  .opts<{ kills: string; seed: string }>();

const env = { NODE_ENV: 'test', EDICYCLE_KILLS: kills, EDICYCLE_SEED: seed };
await runTool('vitest', ['run', 'tests/kills', '--reporter=verbose'], env).catch(() => {
  process.exitCode = 1;
});
