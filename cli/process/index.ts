import { type Command, Option } from 'commander';
import { sumBy } from 'es-toolkit';
import { EXPORT_FORMATS, type ExportFormat } from '../../server/definitions/formats';
import type { DefinitionFault } from '../../server/definitions/views';
import { COMMAND_LINE } from '../imports';
import { print, withServices } from '../shared';
import { lines, table } from '../terminal';
import { registerMigrate } from './migrate';
import { parseVersion, soundFile } from './options';
import { registerWhatIf } from './what-if';

const SIGNS = { added: '+', removed: '-', kept: ' ' };
const FAULTS: Record<DefinitionFault['kind'], string> = {
  invalid: 'has errors, and is skipped',
  missing: 'is gone: its last version stays in force',
  superseded: 'is not the version in force, which came from another folder',
};

const describeFaults = (faults: DefinitionFault[]) => faults.map(({ file, kind }) => `${file} ${FAULTS[kind]}.`);

async function list(_options: unknown, command: Command): Promise<void> {
  const { listProcesses } = await import('../../server/definitions/describe');
  const answer = await withServices(command, listProcesses);
  const rows = answer.items.map(({ name, version, origin, counts, behind, warnings }) => {
    const inFlight = sumBy(counts, ({ count, final }) => (final ? 0 : count));
    return [name, version, origin, inFlight, behind, warnings];
  });
  const heads = ['PROCESS', 'VERSION', 'ORIGIN', 'IN FLIGHT', 'ON EARLIER VERSIONS', 'WARNINGS'];
  print(command, answer, () => lines([...table(heads, rows), ...describeFaults(answer.faults)]));
}

async function versions(name: string, _options: unknown, command: Command): Promise<void> {
  const { getProcess } = await import('../../server/definitions/describe');
  const answer = await withServices(command, (services) => getProcess(services, name));
  const rows = answer.versions.map(({ version, createdAt, fromFile, inFlight }) => [
    version,
    createdAt,
    fromFile ? 'file' : 'built-in',
    inFlight,
  ]);
  const migrations = answer.migrations.map(
    ({ startedAt, by, moved, total, to, status, reason }) =>
      `${startedAt} ${by} moved ${moved} of ${total} to version ${to} (${status}): ${reason}`,
  );
  print(command, answer, () =>
    lines([...table(['VERSION', 'SINCE', 'FROM', 'IN FLIGHT'], rows), ...migrations, ...describeFaults(answer.faults)]),
  );
}

async function diff(name: string, { from, to }: { from?: number; to?: number }, command: Command): Promise<void> {
  const { getVersion } = await import('../../server/definitions/describe');
  const { version, against, differences } = await withServices(command, (services) =>
    getVersion(services, name, { version: to, against: from }),
  );
  const hunks = differences.flatMap((hunk) => ['', ...hunk.map(({ change, text }) => `${SIGNS[change]} ${text}`)]);
  print(command, { from: against, to: version, differences }, () =>
    against === null
      ? `Version ${version} is the first.`
      : lines([`From version ${against} to version ${version}:`, ...hunks]),
  );
}

async function printBuiltIn(name: string, _options: unknown, command: Command): Promise<void> {
  const [{ builtInOffer }, { builtInProcesses }] = await Promise.all([
    import('../../server/runtime/definitions'),
    import('../../server/processes'),
  ]);
  const source = builtInOffer(name)?.source;
  const known = builtInProcesses.map((each) => each.name).join(', ');
  if (source === undefined) throw new Error(`${name} is not a built-in process: those are ${known}.`);
  print(command, { source }, () => source.trimEnd());
}

async function exportOne(
  name: string,
  options: { format: ExportFormat; of?: number },
  command: Command,
): Promise<void> {
  const { exportProcess, written } = await import('../../server/definitions/export');
  const { text } = /\.ya?ml$/i.test(name)
    ? written(await soundFile(name), options.format)
    : await withServices(command, (services) => exportProcess(services, name, options.format, options.of));
  print(command, { text }, () => text.trimEnd());
}

async function schema(): Promise<void> {
  const { jsonSchema } = await import('../../server/engine/schema');
  process.stdout.write(`${JSON.stringify(jsonSchema(), null, 2)}\n`);
}

async function restore(name: string, { reason }: { reason: string }, command: Command): Promise<void> {
  const { restoreBuiltIn } = await import('../../server/operations/processes');
  const version = await withServices(command, async (services) => {
    await restoreBuiltIn(services, COMMAND_LINE, { process: name, reason });
    return services.catalogue.current(name)?.version;
  });
  print(command, { version }, () => `${name} has its built-in definition again, as version ${version}.`);
}

async function retire(name: string, { reason }: { reason: string }, command: Command): Promise<void> {
  const { retireProcess } = await import('../../server/operations/processes');
  await withServices(command, (services) => retireProcess(services, COMMAND_LINE, { process: name, reason }));
  print(command, { retired: name }, () => `${name} starts no more cycles. Those in flight run to their end.`);
}

export function register(program: Command): void {
  const parent = program.command('process').description('see, export and safely change the processes');
  const named = (verb: string, description: string, argument = 'the process') =>
    parent.command(verb).description(description).argument('<name>', argument);

  parent.command('list').description('list the processes, and the files at fault').action(list);
  named('versions', "list a process's versions and migrations").action(versions);
  named('diff', 'show what changed between two versions')
    .option('--from <version>', 'default: the one before', parseVersion)
    .option('--to <version>', 'default: the current one', parseVersion)
    .action(diff);
  named('print', 'print a built-in definition, to start your own from (needs no database)').action(printBuiltIn);
  named('export', 'print a definition as YAML, BPMN 2.0 or Mermaid', 'the process, or a file NAME.yaml')
    .addOption(new Option('--format <format>', 'what to write').choices(EXPORT_FORMATS).default('yaml'))
    .option('--of <version>', 'default: the current one', parseVersion)
    .action(exportOne);
  parent.command('schema').description('print the JSON Schema of a definition, for editors').action(schema);
  registerWhatIf(parent);
  registerMigrate(parent);
  named('restore', 'go back to the built-in definition, once your own file is removed')
    .requiredOption('--reason <text>', 'why, for the audit log')
    .action(restore);
  named('retire', 'let a process of your own start no more cycles, once its file is removed')
    .requiredOption('--reason <text>', 'why, for the audit log')
    .action(retire);
  for (const command of parent.commands) command.option('--json', 'print one JSON value');
}
