import { parse } from 'node:path';
import type { Command } from 'commander';
import { blame, readInput } from './input';
import { markFault, print } from './shared';
import { counted, lines } from './terminal';

const MAX_DEFINITION_BYTES = 1024 * 1024;

async function run(file: string, _options: unknown, command: Command): Promise<void> {
  const [{ parseDefinition }, { behaviourOf }] = await Promise.all([
    import('../server/engine/parse'),
    import('../server/processes'),
  ]);
  const source = new TextDecoder().decode(await readInput(file, MAX_DEFINITION_BYTES).catch(blame(file)));
  // As in the data folder, the file's name is the process's, which decides the guards and actions that it may use.
  const { name } = parse(file);
  const { findings } = parseDefinition(name, source, behaviourOf(name));
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  print(command, { ok: errors === 0, findings }, () =>
    lines([
      ...findings.map(({ line, severity, message }) => `${file}:${line}: ${severity}: ${message}`),
      `${file}: ${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')}`,
    ]),
  );
  if (errors > 0) markFault();
}

export function register(program: Command): void {
  program
    .command('check')
    .description('check a process definition (needs no database)')
    .argument('<definition>', 'NAME.yaml, which defines the process NAME')
    .option('--json', 'print one JSON value')
    .action(run);
}
