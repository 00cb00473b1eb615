import { writeFile } from 'node:fs/promises';
import { type Command, InvalidArgumentError } from 'commander';
import type { Kept } from '../server/privacy/legal';
import { withArchive } from './archive';
import { print, withKeptData } from './shared';
import { counted, lines } from './terminal';

interface Options {
  user?: string;
  out?: string;
  apply?: true;
  reason?: string;
  days: number;
}

const MOST_LISTED = 50;
const PREVIEW = 'Nothing was changed. To do it, which cannot be undone, add: --apply --reason TEXT';

const describeCounts = (counts: Record<string, number>): string[] =>
  Object.entries(counts).map(([kind, count]) => `  ${kind}: ${count.toLocaleString('en')}`);

function describeKept(kept: Kept[]): string[] {
  const listed = kept
    .slice(0, MOST_LISTED)
    .map(({ what, why, until }) => `  ${what}: ${why}${until ? `, until ${until}` : ''}`);
  if (kept.length > MOST_LISTED) listed.push(`  and ${kept.length - MOST_LISTED} more, which --json lists`);
  return kept.length > 0 ? ['Kept:', ...listed] : [];
}

/** Nothing for a preview. */
function reasonToApply({ apply, reason }: Options, command: Command): string | undefined {
  if (apply && !reason?.trim()) command.error('error: --apply needs a --reason, for the audit log');
  return apply && reason;
}

async function exportPerson(terms: string[], { user, out }: Options, command: Command): Promise<void> {
  const { identify } = await import('../server/privacy/person');
  const { countByKind } = await import('../server/privacy/mentions');
  const { auditExport, gather } = await import('../server/privacy/export');
  const found = await withKeptData(command, async (services) => {
    const person = await identify(services, user, terms);
    const records = await gather(services, person);
    if (out !== undefined) {
      await auditExport(services, person);
      const file = { exportedAt: new Date(), user: person.user?.name, terms: person.terms, records };
      await writeFile(out, `${JSON.stringify(file, null, 2)}\n`, { flag: 'wx', mode: 0o600 });
    }
    return countByKind(records);
  });
  const end = out === undefined ? 'To write it to a new file, add: --out FILE' : `Written to ${out}.`;
  const counts = describeCounts(found);
  print(command, { found, out }, () => lines([counts.length > 0 ? 'Found:' : 'Nothing was found.', ...counts, end]));
}

async function erasePerson(terms: string[], options: Options, command: Command): Promise<void> {
  const reason = reasonToApply(options, command);
  const { identify } = await import('../server/privacy/person');
  const { erase } = await import('../server/privacy/erase');
  const report = await withArchive(command, async (archive) =>
    erase(archive, await identify(archive.services, options.user, terms), reason),
  );
  const counts = describeCounts(report.erased);
  print(command, report, () =>
    lines([
      `Looked for: ${report.terms.join(', ')}`,
      ...(counts.length > 0
        ? [report.applied ? 'Erased from:' : 'Would erase from:', ...counts]
        : ['Nothing to erase.']),
      ...describeKept(report.kept),
      ...(report.applied ? [] : [PREVIEW]),
    ]),
  );
}

async function retain(options: Options, command: Command): Promise<void> {
  const reason = reasonToApply(options, command);
  const { applyRetention } = await import('../server/privacy/retention');
  const report = await withArchive(command, (archive) => applyRetention(archive, { days: options.days, reason }));
  const { applied, cycles, files, inBuckets, kept } = report;
  print(command, report, () =>
    lines([
      `${applied ? 'Removed' : 'Would remove'} ${counted(cycles, 'cycle')} and ${counted(files, 'file')}.`,
      ...(inBuckets > 0 ? [`Left to the bucket's lifecycle rule: ${counted(inBuckets, 'object')}.`] : []),
      ...describeKept(kept),
      ...(applied ? [] : [PREVIEW]),
    ]),
  );
}

function parseDays(text: string): number {
  if (/^[1-9]\d{0,4}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It is a whole number of days, from 1 to 99999.');
}

const aboutPerson = (command: Command): Command =>
  command
    .argument('[who...]', 'e-mail addresses, phone numbers, or full names in quotes')
    .option('--user <name>', "the person's account");

const withPreview = (command: Command): Command =>
  command.option('--apply', 'do it; without this, only preview').option('--reason <text>', 'why, for the audit log');

export function register(program: Command): void {
  const privacy = program.command('privacy').description("export or erase a person's data, and apply retention");
  aboutPerson(privacy.command('export').description('write all that is held about a person'))
    .option('--out <file>', 'a new JSON file; without this, only count')
    .action(exportPerson);
  withPreview(
    aboutPerson(privacy.command('erase').description('erase a person, except where the law says to keep')),
  ).action(erasePerson);
  withPreview(privacy.command('retention').description('remove finished cycles, expired invoices and their files'))
    .requiredOption('--days <n>', 'how long a finished cycle stays after its last event', parseDays)
    .action(retain);
  for (const command of privacy.commands) command.option('--json', 'print one JSON value');
}
