import type { Command } from 'commander';
import type { Counted, MigrationPreview } from '../../server/definitions/views';
import { COMMAND_LINE } from '../imports';
import { markFault, print, withServices } from '../shared';
import { counted, lines, table } from '../terminal';
import { mapOption, parseVersion } from './options';

interface Options {
  from?: number[];
  to?: number;
  map?: Record<string, string>;
  apply?: true;
  reason?: string;
}

const listed = (lead: string, items: Counted[]) =>
  items.map(({ what, cycles }) => `  ${lead}${what}: ${counted(cycles, 'cycle')}`);

function describe(preview: MigrationPreview): string {
  const { to, cycles, states, deadlinesMoved, dueAtOnce, firing, movingOn, staying } = preview;
  if (states.length === 0) return `There is no cycle in flight to move to version ${to}.`;
  const unmapped = [...new Set(states.flatMap((row) => (row.to === null ? `--map ${row.state}=STATE` : [])))];
  return lines([
    ...table(
      ['VERSION', 'STATE', 'BECOMES', 'CYCLES', 'DUE AT ONCE'],
      states.map((row) => [row.version, row.state, row.to ?? '?', row.cycles, row.dueAtOnce]),
    ),
    '',
    `${counted(cycles, 'cycle')} would move to version ${to}, ${deadlinesMoved.toLocaleString('en')} with another deadline.`,
    `${counted(dueAtOnce, 'cycle')} would have a timer fall due at once.`,
    ...listed('', firing),
    ...listed('Going straight on to ', movingOn),
    ...listed('Staying behind. ', staying),
    unmapped.length > 0
      ? `Version ${to} lacks a state. Add ${unmapped.join(' ')}.`
      : 'Nothing was changed. To migrate, add --apply --reason "WHY".',
  ]);
}

async function run(name: string, { from, to, map, apply, reason }: Options, command: Command): Promise<void> {
  if (apply && !reason) command.error('error: --apply needs a --reason');
  const request = { process: name, from, to, states: map };
  await withServices(command, async (services) => {
    if (!apply || !reason) {
      const { previewMigration } = await import('../../server/definitions/migration-preview');
      const preview = await previewMigration(services, request);
      print(command, preview, () => describe(preview));
      if (preview.states.some((row) => row.to === null)) markFault();
      return;
    }
    const [{ startMigration }, { runMigration }, { listMigrations }] = await Promise.all([
      import('../../server/operations/processes'),
      import('../../server/definitions/migrate'),
      import('../../server/definitions/migration-records'),
    ]);
    const id = await startMigration(services, COMMAND_LINE, { ...request, reason });
    let done = 0;
    function report(moved: number): void {
      done += moved;
      process.stderr.write(`${counted(done, 'cycle')} moved\r`);
    }
    await runMigration(services, id, process.stderr.isTTY ? { report } : {});
    const record = (await listMigrations(services, name)).find((each) => each.id === id);
    const { moved = 0, stayed = 0, to: version } = record ?? {};
    const left = stayed > 0 ? ` ${counted(stayed, 'cycle')} stayed behind: a preview says why.` : '';
    print(command, record, () => `Moved ${counted(moved, 'cycle')} to version ${version}.${left}`);
  });
}

export function registerMigrate(parent: Command): void {
  parent
    .command('migrate')
    .description('preview, or carry out, the move of cycles in flight to another version')
    .argument('<name>', 'the process')
    .option(
      '--from <version>',
      'the version that they are on (may be repeated; default: all earlier ones)',
      (text, earlier: number[] = []) => [...earlier, parseVersion(text)],
    )
    .option('--to <version>', 'the version to move them to (default: the current one)', parseVersion)
    .addOption(mapOption())
    .option('--apply', 'migrate; the same command takes up a migration that was cut short')
    .option('--reason <text>', 'why, for the audit log')
    .action(run);
}
