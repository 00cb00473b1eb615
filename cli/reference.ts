import { Argument, type Command } from 'commander';
import type { TableKind } from '../server/reference/kinds';
import { COMMAND_LINE, describeIgnored, importFile } from './imports';
import { print } from './shared';
import { counted, lines } from './terminal';

async function importRows(
  kind: TableKind,
  path: string,
  { replace }: { replace?: boolean },
  command: Command,
): Promise<void> {
  const { REFERENCE_LIMITS } = await import('../server/reference/kinds');
  const { importReference } = await import('../server/operations/reference');
  const { importThresholds } = await import('../server/operations/stock');
  const result = await importFile(command, { path, limit: REFERENCE_LIMITS.bytes }, async (services, bytes) =>
    kind === 'thresholds'
      ? importThresholds(services, COMMAND_LINE, { bytes, replace })
      : importReference(services, COMMAND_LINE, { kind, bytes, replace }),
  );
  const effect =
    'retried' in result
      ? `${counted(result.retried, 'invoice')} tried again`
      : `${counted(result.positions, 'stock position')} changed`;
  print(command, result, () =>
    lines([`Imported ${counted(result.rows, 'row')}. ${effect}.`, ...describeIgnored(result.ignoredColumns)]),
  );
}

export function register(program: Command): void {
  program
    .command('reference')
    .description("manage the ERP's supplier and item codes, and stock thresholds")
    .command('import')
    .description('add and correct rows: all of the file, or none')
    .addArgument(new Argument('<kind>').choices(['suppliers', 'items', 'thresholds']))
    .argument('<file>', 'CSV; - for standard input')
    .option('--replace', 'also delete the rows that the file lacks')
    .option('--json', 'print one JSON value')
    .action(importRows);
}
