import { type Command, InvalidArgumentError } from 'commander';
import { NOTHING_YET, withPart } from '../../server/definitions/totals';
import type { Change, Divergence, Fate, WhatIfReport } from '../../server/definitions/views';
import { print, withServices } from '../shared';
import { counted, lines, table } from '../terminal';
import { mapOption, pairsOption, parseVersion, soundFile } from './options';

interface Options {
  under?: number;
  deadline?: Record<string, string>;
  map?: Record<string, string>;
  on?: number;
  list: number;
  json?: true;
}

const all = (items: string[]): string => items.join(', ') || 'none';
const SIDES: Record<Change, [label: string, side: (fate: Fate) => string]> = {
  state: ['ends in', ({ state }) => state ?? 'no state'],
  path: ['goes through', ({ path }) => path.join(' > ')],
  escalations: ['escalations', ({ escalations }) => all(escalations.map(({ reason }) => reason))],
  timing: ['escalated on', ({ escalations }) => all(escalations.map(({ at }) => `${at.slice(0, 16)}Z`))],
  commands: ['commands', ({ commands }) => all(commands)],
  refusals: ['events refused', ({ refused }) => all(refused)],
};

function describeCycle({ key, changes, before, after }: Divergence): string {
  const phrases = changes.map((change) => {
    const [label, side] = SIDES[change];
    const [was, is] = [side(before), side(after)];
    return `${label} ${is} ${was === is ? 'with other details' : `instead of ${was}`}`;
  });
  return `${key}: ${phrases.join('; ')}`;
}

function describe({ cycles, different, escalations, reasons, items }: WhatIfReport): string {
  const { recorded, before, after } = escalations;
  const rows = reasons.map((row) => [row.reason, row.recorded, row.before, row.after]);
  return lines([
    ...(different > items.length ? [`... and ${counted(different - items.length, 'more cycle')}.`] : []),
    ...(different > 0 ? [''] : []),
    ...(rows.length > 0 ? [...table(['ESCALATION', 'RECORDED', 'RULES OF THE DAY', 'CHANGED RULES'], rows), ''] : []),
    `${different.toLocaleString('en')} of ${counted(cycles, 'cycle')} would have gone otherwise.`,
    `There would have been ${counted(after, 'escalation')}, against ${before.toLocaleString('en')}.`,
    ...(recorded === before
      ? []
      : [
          `The record has ${recorded.toLocaleString('en')}: no timer ran for events taken in late, or while nothing was running.`,
        ]),
  ]);
}

async function run(name: string, file: string | undefined, options: Options, command: Command): Promise<void> {
  const { under: version, deadline: deadlines, map: states, on: onVersion, list, json } = options;
  const source = file === undefined ? undefined : (await soundFile(file, name)).source;
  const { whatIf } = await import('../../server/definitions/what-if');
  const request = { process: name, source, version, deadlines, states, onVersion };
  let report = NOTHING_YET;
  await withServices(command, async (services) => {
    do {
      const shown = report.items.length;
      report = withPart(report, await whatIf(services, { ...request, after: report.next ?? undefined }), list);
      if (!json) print(command, null, () => lines(report.items.slice(shown).map(describeCycle)));
    } while (report.next);
  });
  print(command, report, () => describe(report));
}

function parseCount(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It is a whole number.');
}

export function registerWhatIf(parent: Command): void {
  parent
    .command('what-if')
    .description('replay the recorded cycles under a changed definition or deadline, changing nothing')
    .argument('<name>', 'the process')
    .argument('[file]', 'the changed definition')
    .option('--under <version>', 'a stored version, in place of a file', parseVersion)
    .addOption(pairsOption('--deadline <STATE=DURATION>', "a state's deadline: 3d, or +2d to move it", 'SENT=3d'))
    .addOption(mapOption())
    .option('--on <version>', 'only the cycles that are on this version', parseVersion)
    .option('--list <n>', 'how many of the cycles that differ to list', parseCount, 100)
    .action(run);
}
