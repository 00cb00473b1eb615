import { Argument, type Command } from 'commander';
import type { ReferenceKind } from '../server/reference/kinds';
import { COMMAND_LINE, describeIgnored, importFile } from './imports';
import { print } from './shared';
import { counted, lines } from './terminal';

async function importRows(
  kind: ReferenceKind,
  path: string,
  { replace }: { replace?: boolean },
  command: Command,
): Promise<void> {
  const { REFERENCE_LIMITS } = await import('../server/reference/kinds');
  const { importReference } = await import('../server/operations/reference');
  const result = await importFile(command, { path, limit: REFERENCE_LIMITS.bytes }, (services, bytes) =>
    importReference(services, COMMAND_LINE, { kind, bytes, replace }),
  );
  print(command, result, () =>
    lines([
      `Imported ${counted(result.rows, 'row')}. ${counted(result.retried, 'invoice')} tried again.`,
      ...describeIgnored(result.ignoredColumns),
    ]),
  );
}

export function register(program: Command): void {
  program
    .command('reference')
    .description("manage the ERP's supplier and item codes")
    .command('import')
    .description('add and correct rows: all of the file, or none')
    .addArgument(new Argument('<kind>').choices(['suppliers', 'items']))
    .argument('<file>', 'CSV; - for standard input')
    .option('--replace', 'also delete the rows that the file lacks')
    .option('--json', 'print one JSON value')
    .action(importRows);
}
