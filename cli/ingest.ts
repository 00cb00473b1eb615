import type { Command } from 'commander';
import { describeFiles, isAtFault, summarise } from './ingest/report';
import { walk } from './ingest/walk';
import { markFault, print, stopRequested, withServices } from './shared';

async function run(paths: string[], { backfill }: { backfill?: true }, command: Command): Promise<void> {
  const [{ load }, { default: progress }] = await Promise.all([import('./ingest/load'), import('cli-progress')]);
  const files = walk(paths);
  const waiting = files.filter(({ status }) => status === 'waiting');
  // It draws on standard error, and only where that is a terminal.
  const bar = new progress.SingleBar({
    format: '{bar} {value} of {total} files, {eta_formatted} left',
    clearOnComplete: true,
    gracefulExit: false,
    linewrap: true,
  });
  const stop = new AbortController();
  stopRequested().then(() => stop.abort());
  try {
    await withServices(command, (services) => {
      bar.start(waiting.length, 0);
      return load(services, waiting, { backfill, signal: stop.signal, onFileDone: () => bar.increment() });
    });
  } finally {
    bar.stop();
  }
  print(command, { files, summary: summarise(files) }, () => describeFiles(files));
  if (files.some(isAtFault)) markFault();
}

export function register(program: Command): void {
  program
    .command('ingest')
    .description('take in files and folders')
    .argument('<path...>', 'a file, a folder, or - for standard input')
    .option('--backfill', 'past files: their documents count from their own dates')
    .option('--json', 'print one JSON value')
    .action(run);
}
