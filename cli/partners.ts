import { type Command, Option } from 'commander';
import type { ExportFormat } from '../server/partners/schema';
import { COMMAND_LINE, describeIgnored, importFile } from './imports';
import { print, withServices } from './shared';
import { counted, lines, table } from './terminal';

async function importAll(path: string, _options: unknown, command: Command): Promise<void> {
  const { PARTNER_LIMITS } = await import('../server/partners/schema');
  const { importPartners } = await import('../server/operations/partners');
  const result = await importFile(command, { path, limit: PARTNER_LIMITS.bytes }, (services, bytes) =>
    importPartners(services, COMMAND_LINE, bytes),
  );
  const { partners, ignoredColumns } = result;
  print(command, result, () =>
    lines([
      `Saved ${counted(partners.length, 'partner')}, ${partners.filter(({ created }) => created).length} of them new.`,
      ...describeIgnored(ignoredColumns),
      ...partners.flatMap(({ identifier, secrets }) =>
        secrets.map(({ webhook, secret }) => `Secret of ${identifier}'s webhook ${webhook}, shown only now: ${secret}`),
      ),
    ]),
  );
}

async function stored(command: Command) {
  const { listPartners } = await import('../server/queries/partners');
  return withServices(command, (services) => listPartners(services, COMMAND_LINE));
}

async function list(_options: unknown, command: Command): Promise<void> {
  const items = await stored(command);
  const rows = items.map(({ identifier, name, aliases, profile }) => [
    identifier,
    name,
    profile.timeZone,
    aliases.join(', ') || null,
  ]);
  print(command, { items }, () => lines(table(['IDENTIFIER', 'NAME', 'TIME ZONE', 'ALIASES'], rows)));
}

async function exportAll(
  { format, json, part }: { format: ExportFormat; json?: boolean; part?: number },
  command: Command,
): Promise<void> {
  const { writePartners } = await import('../server/partners/export');
  process.stdout.write(writePartners(await stored(command), json ? 'json' : format, part));
}

export function register(program: Command): void {
  const partners = program.command('partners').description("manage partners' profiles");
  partners
    .command('import')
    .description('add or change partners: all of the file, or none')
    .argument('<file>', 'YAML, JSON or CSV; - for standard input')
    .action(importAll);
  partners.command('list').description('list the partners that have a profile').action(list);
  partners
    .command('export')
    .description('print all profiles, without secrets, as a file to import')
    .addOption(
      new Option('--format <format>', 'CSV leaves out the destinations')
        .choices(['yaml', 'json', 'csv'])
        .default('yaml')
        .conflicts('json'),
    )
    .option('--part <n>', 'which file, where one import cannot hold them all', Number)
    .action(exportAll);
  for (const command of partners.commands) command.option('--json', 'print one JSON value');
}
