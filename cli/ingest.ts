import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import type { Overdue } from '../server/queries/overdue';
import { describeOverdue } from './ingest/overdue';
import { describeFiles, inJson, isAtFault, summarise } from './ingest/report';
import { walk } from './ingest/walk';
import { markFault, printLines, stopRequested, withServices } from './shared';

async function run(paths: string[], { backfill }: { backfill?: true }, command: Command): Promise<void> {
  // With V8's usual budget for inlining, compiling takes nearly half the CPU of a load of 10,000 documents.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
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
  let late: Overdue | undefined;
  try {
    await withServices(command, async (services) => {
      bar.start(waiting.length, 0);
      await load(services, waiting, { backfill, signal: stop.signal, onFileDone: () => bar.increment() });
      if (backfill) late = await (await import('../server/queries/overdue')).overdue(services, Date.now());
    });
  } finally {
    bar.stop();
  }
  const report = { files, summary: summarise(files), overdue: late };
  const { json } = command.optsWithGlobals();
  await printLines(json ? inJson(report) : describeFiles(report));
  if (late && !json) await printLines([describeOverdue(late)]);
  if (isAtFault(report)) markFault();
}

export function register(program: Command): void {
  program
    .command('ingest')
    .description('take in files and folders')
    .argument('<path...>', 'a file, a folder, or - for standard input')
    .option('--backfill', 'past files: take them at their own dates, send nothing, and report what is overdue')
    .option('--json', 'print one JSON value')
    .action(run);
}
