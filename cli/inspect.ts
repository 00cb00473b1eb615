import type { Command } from 'commander';
import { blame, readInput } from './input';
import { markFault, print } from './shared';
import { counted, describeProblem, lines, table } from './terminal';

async function run(file: string, _options: unknown, command: Command): Promise<void> {
  const [{ inspect }, { MAX_FILE_BYTES }] = await Promise.all([
    import('../server/documents/inspect'),
    import('../server/intake/content'),
  ]);
  const report = inspect(await readInput(file, MAX_FILE_BYTES).catch(blame(file)));
  const { standard, documents, problems, invoiceFindings } = report;
  const findings = invoiceFindings.length > 0 ? `, ${counted(invoiceFindings.length, 'invoice finding')}` : '';
  const rows = documents.map(({ type, number, sender, receiver, orderNumbers, total, currency }) => [
    type,
    number,
    sender,
    receiver,
    orderNumbers.join(', ') || null,
    total && `${total} ${currency ?? ''}`,
  ]);
  print(command, report, () =>
    lines([
      `${file}: ${standard ?? 'no known format'}, ${counted(rows.length, 'document')}, ${counted(problems.length, 'problem')}${findings}`,
      ...(rows.length > 0 ? ['', ...table(['TYPE', 'NUMBER', 'SENDER', 'RECEIVER', 'ORDERS', 'TOTAL'], rows)] : []),
      ...(problems.length > 0 ? ['', ...problems.map(describeProblem)] : []),
      ...(findings ? ['', 'Invoice findings (an error rejects a received invoice):'] : []),
      ...invoiceFindings.map(describeProblem),
    ]),
  );
  if (documents.length === 0 || problems.some(({ severity }) => severity === 'error')) markFault();
}

export function register(program: Command): void {
  program
    .command('inspect')
    .description('say what a file holds (needs no database)')
    .argument('<file>', 'an EDI or e-invoice file, or - for standard input')
    .option('--json', 'print one JSON value')
    .action(run);
}
