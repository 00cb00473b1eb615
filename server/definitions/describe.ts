// The processes and their versions, as people read them.
import { structuredPatch } from 'diff';
import { diagramOf } from '../diagram';
import { writeDuration, writeOutcome, writeTiming } from '../engine/notation';
import type { Finding } from '../engine/parse';
import type { State } from '../engine/types';
import { builtInProcesses } from '../processes/index';
import { stateCounts } from '../queries/stats';
import type { StateCount } from '../queries/views';
import type { Services } from '../runtime/services';
import type { StoredDefinition } from '../store/catalogue';
import { checkDefinition } from './check';
import { listMigrations } from './migration-records';
import { MOST_COUNTED } from './totals';
import { cyclesIn, inFlight, type Run, versionsOf } from './versions';
import type { ChangedLine, ProcessDetail, ProcessList, ProcessSummary, TimerView, VersionDetail } from './views';

const CHANGES = { '+': 'added', '-': 'removed', ' ': 'kept' } as const;
const DIFF_MS = 500;
const findings = new WeakMap<StoredDefinition, Finding[]>();

function warningsOf(stored: StoredDefinition): Finding[] {
  const found = findings.get(stored) ?? checkDefinition(stored.definition.name, stored.source).findings;
  findings.set(stored, found);
  return found;
}

function summaryOf(
  { catalogue }: Services,
  current: StoredDefinition,
  counts: StateCount[],
  runs: Run[],
): ProcessSummary {
  const { name, states } = current.definition;
  const builtIn = builtInProcesses.some((each) => each.name === name);
  const own = catalogue.isRetired(current) ? 'retired' : 'own';
  return {
    name,
    version: current.version,
    origin: builtIn ? (current.fromFile ? 'replaced' : 'built-in') : own,
    changedAt: current.createdAt.toISOString(),
    warnings: warningsOf(current).length,
    counts: counts.flatMap(({ process, state, count, phase }) =>
      process === name
        ? { state, count, final: states.get(state)?.final ?? (phase === 'done' || phase === 'cancelled') }
        : [],
    ),
    behind: cyclesIn(runs.filter(({ stored }) => stored.id !== current.id)),
  };
}

export async function listProcesses(services: Services): Promise<ProcessList> {
  await services.catalogue.refresh();
  const counts = await stateCounts(services);
  const items: ProcessSummary[] = [];
  for (const current of services.catalogue.all()) {
    const earlier = current.version > 1 ? (await versionsOf(services, current.definition.name)).all.slice(1) : [];
    items.push(summaryOf(services, current, counts.items, await inFlight(services, earlier, MOST_COUNTED)));
  }
  items.sort((a, b) => a.name.localeCompare(b.name));
  return { items, next: null, faults: services.definitions.faults() };
}

export async function getProcess(services: Services, name: string): Promise<ProcessDetail> {
  const { current, all } = await versionsOf(services, name);
  const [counts, runs, migrations] = await Promise.all([
    stateCounts(services),
    inFlight(services, all, MOST_COUNTED),
    listMigrations(services, name),
  ]);
  return {
    ...summaryOf(services, current, counts.items, runs),
    versions: all.map(({ id, version, createdAt, fromFile }) => ({
      version,
      createdAt: createdAt.toISOString(),
      fromFile,
      inFlight: cyclesIn(runs.filter(({ stored }) => stored.id === id)),
    })),
    migrations,
    faults: services.definitions.faults().filter(({ process }) => process === name),
  };
}

function differences(before: string, after: string): ChangedLine[][] {
  const options = { context: 2, stripTrailingCr: true, timeout: DIFF_MS };
  const whole = (source: string, sign: string) => source.split('\n').map((text) => sign + text);
  const hunks = structuredPatch('', '', before, after, '', '', options)?.hunks ?? [
    { oldStart: 1, newStart: 1, lines: [...whole(before, '-'), ...whole(after, '+')] },
  ];
  return hunks.map(({ oldStart, newStart, lines }) => {
    let [earlier, later] = [oldStart, newStart];
    return lines.flatMap((marked) => {
      const change = CHANGES[marked.charAt(0) as keyof typeof CHANGES];
      if (!change) return [];
      const line = change === 'removed' ? earlier : later;
      if (change !== 'added') earlier++;
      if (change !== 'removed') later++;
      return { change, line, text: marked.slice(1) };
    });
  });
}

function timersOf(states: State[]): TimerView[] {
  const views = states.flatMap(({ name, timers }) =>
    timers.map((timer) => ({
      state: timer.ofAnyState ? null : name,
      when: writeTiming(timer),
      outcome: writeOutcome(timer),
      principal: timer.principal,
    })),
  );
  const once = new Map(views.map((view) => [JSON.stringify(view), view]));
  return [...once.values()].sort((a, b) => Number(a.state === null) - Number(b.state === null));
}

/** By default the current version, against the one before it. */
export async function getVersion(
  services: Services,
  name: string,
  chosen: { version?: number; against?: number } = {},
): Promise<VersionDetail> {
  const { numbered } = await versionsOf(services, name);
  const stored = numbered(chosen.version);
  const { version, source, definition } = stored;
  const against = chosen.against ?? (version - 1 || null);
  const states = [...definition.states.values()];
  return {
    version,
    source,
    diagram: diagramOf(definition),
    timers: timersOf(states),
    deadlines: states.flatMap(({ name: state, timers }) => {
      const deadline = timers.find(({ principal }) => principal);
      return deadline ? { state, after: writeDuration(deadline.afterMs) } : [];
    }),
    warnings: warningsOf(stored),
    against,
    differences: against === null ? [] : differences(numbered(against).source, source),
  };
}
