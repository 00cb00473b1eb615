import type { Command } from 'commander';
import { markFault, print, withServices } from './shared';
import { counted, lines } from './terminal';

async function run(_options: unknown, command: Command): Promise<void> {
  const { verifyHistories } = await import('../server/store/verify');
  const { cycles, faults } = await withServices(command, ({ db, catalogue }) => verifyHistories(db, catalogue));
  print(command, { ok: faults.length === 0, cycles, faults }, () =>
    lines([
      ...faults.map(({ cycle, key, seq, message }) => `${key} (cycle ${cycle}), entry ${seq}: ${message}`),
      `Checked ${counted(cycles, 'history', 'histories')}: ${counted(faults.length, 'fault')}.`,
    ]),
  );
  if (faults.length > 0) markFault();
}

export function register(program: Command): void {
  program
    .command('verify')
    .description("check every cycle's history")
    .option('--json', 'print one JSON value')
    .action(run);
}
