import { parse } from 'node:path';
import type { Command } from 'commander';
import { blame, readInput } from './input';
import { markFault, print } from './shared';
import { counted, lines } from './terminal';

/** As in the data folder, the file's name is the process's. */
export async function checkFile(file: string, name = parse(file).name) {
  const [{ checkDefinition }, { MAX_SOURCE_LENGTH }, { decodeText }] = await Promise.all([
    import('../server/definitions/check'),
    import('../server/engine/outline'),
    import('../server/runtime/decode'),
  ]);
  const source = await readInput(file, MAX_SOURCE_LENGTH).then(decodeText).catch(blame(file));
  const { definition, findings } = checkDefinition(name, source);
  const report = findings.map(({ line, severity, message }) => `${file}:${line}: ${severity}: ${message}`);
  return { source, definition, findings, report };
}

async function run(file: string, options: { as?: string }, command: Command): Promise<void> {
  const { findings, report } = await checkFile(file, options.as);
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  print(command, { ok: errors === 0, findings }, () =>
    lines([...report, `${file}: ${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')}`]),
  );
  if (errors > 0) markFault();
}

export function register(program: Command): void {
  program
    .command('check')
    .description('check a process definition (needs no database)')
    .argument('<definition>', 'NAME.yaml, which defines the process NAME')
    .option('--as <process>', 'the process that it is a draft of, where the file has another name')
    .option('--json', 'print one JSON value')
    .action(run);
}
