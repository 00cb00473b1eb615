import type { Command } from 'commander';
import { dataDirOf, print, stopRequested } from './shared';
import { counted, lines } from './terminal';

const installationOf = (command: Command) => ({ dataDir: dataDirOf(command), databaseUrl: process.env.DATABASE_URL });

function interruption(): AbortSignal {
  const stopper = new AbortController();
  void stopRequested().then((signal) => stopper.abort(new Error(`Stopped by ${signal} before the end.`)));
  return stopper.signal;
}

async function backUpTo(folder: string, _options: unknown, command: Command): Promise<void> {
  const { backUp } = await import('../server/backup/backup');
  const result = await backUp(installationOf(command), folder, interruption());
  print(command, result, () =>
    lines([
      `Backed up ${counted(result.files, 'file')} to ${folder}, as of ${result.takenAt}.`,
      ...result.buckets.map((bucket) => `The archive in ${bucket} is not copied.`),
    ]),
  );
}

async function restoreFrom(folder: string, { moved }: { moved?: true }, command: Command): Promise<void> {
  const { restore } = await import('../server/backup/restore');
  const result = await restore(folder, installationOf(command), { moved, signal: interruption() });
  const { takenAt, buckets, skipped, deliveries, deadlines } = result;
  const waiting = `${counted(deliveries, 'waiting delivery', 'waiting deliveries')} and fire ${counted(deadlines, 'due deadline')}`;
  const lost = [
    `Control numbers skip ${skipped.toLocaleString('en')} ahead, and the feed's positions skip too.`,
    `What happened after the backup is lost. A worker will send ${waiting}, perhaps for the second time.`,
    `To look first without sending anything: edicycle serve --role web --data ${dataDirOf(command)}`,
    ...buckets.map((bucket) => `${bucket} may hold later seals, whose lost histories \`verify\` will name.`),
  ];
  print(command, result, () =>
    lines([
      `Restored the backup of ${takenAt} into ${dataDirOf(command)}.`,
      ...(moved ? [] : lost),
      `Check it with: edicycle verify --data ${dataDirOf(command)}`,
    ]),
  );
}

export function register(program: Command): void {
  program
    .command('backup')
    .description('copy the database, the settings, the definitions and the archive, even while serving')
    .argument('<dir>', 'a new or empty folder')
    .option('--json', 'print one JSON value')
    .action(backUpTo);
  program
    .command('restore')
    .description('fill an empty data folder and database from a backup')
    .argument('<dir>', 'the backup')
    .option('--moved', 'the old installation has not run since the backup, so no number need be skipped')
    .option('--json', 'print one JSON value')
    .action(restoreFrom);
}
