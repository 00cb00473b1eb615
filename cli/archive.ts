import { type Command, InvalidArgumentError } from 'commander';
import type { Archive } from '../server/archive/archive';
import type { LastSeal } from '../server/archive/sealer';
import { COMMAND_LINE_ACTOR } from '../server/store/types';
import { markFault, print, withKeptData } from './shared';
import { counted, lines } from './terminal';

export function withArchive<Result>(command: Command, work: (archive: Archive) => Promise<Result>): Promise<Result> {
  return withKeptData(command, async (services) => {
    const { Archive } = await import('../server/archive/archive');
    const archive = new Archive(services);
    return work(archive).finally(() => archive.close());
  });
}

export const describeSeal = ({ number, sha256 }: LastSeal): string => `Seal ${number} has the digest ${sha256}.`;

async function run(_options: unknown, command: Command): Promise<void> {
  const progress = await withArchive(command, async ({ archiver, signal }) => {
    await archiver.retryFailures();
    return archiver.run(signal);
  });
  const { originals, histories, failures } = progress;
  const done = `Archived ${counted(originals, 'original')} and ${counted(histories, 'history', 'histories')}.`;
  print(command, progress, () => lines([...failures, done]));
  if (failures.length > 0) markFault();
}

async function seal(_options: unknown, command: Command): Promise<void> {
  const seals = await withArchive(command, ({ sealer, signal }) => sealer.seal(signal));
  print(command, { seals }, () => lines(seals.map(describeSeal)) || 'Nothing has changed since the last seal.');
}

async function exportTo({ from, to, out }: { from: string; to: string; out: string }, command: Command): Promise<void> {
  if (from > to) command.error('error: --from is after --to');
  const { exportPeriod } = await import('../server/archive/proof/export');
  const { audit } = await import('../server/auth/audit');
  const result = await withArchive(command, async (archive) => {
    // Originals leave unmasked, so it goes on the record.
    const entry = { action: 'export archive', kind: 'archive', subject: `${from} to ${to}` } as const;
    await audit(archive.services, { actorId: COMMAND_LINE_ACTOR }, entry);
    return exportPeriod(archive, { from, to }, out);
  });
  const { invoices, lastSeal } = result;
  const done = `Exported ${counted(invoices, 'invoice')} to ${out}.`;
  print(command, result, () => lines(lastSeal ? [done, describeSeal(lastSeal)] : [done]));
}

function parseDay(text: string): string {
  if (/^[1-9]\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)) return text;
  throw new InvalidArgumentError('A day is written as 2027-01-31.');
}

export function register(program: Command): void {
  const archive = program.command('archive').description('Archive, seal and export invoices.');
  archive.command('run').description('Archive all that is waiting, as the worker does.').action(run);
  archive.command('seal').description('Seal all that has changed since the last seal.').action(seal);
  archive
    .command('export')
    .description('Write the invoices received in a period, with their proof, to a new folder.')
    .requiredOption('--from <day>', 'the first day of receipt, in UTC', parseDay)
    .requiredOption('--to <day>', 'the last day of receipt', parseDay)
    .requiredOption('--out <dir>', 'a new or empty folder')
    .action(exportTo);
  for (const command of archive.commands) command.option('--json', 'print one JSON value');
}
