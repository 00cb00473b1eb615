import { sumBy } from 'es-toolkit';
import sql, { type Sql } from 'sql-template-tag';
import { Refusal } from '../auth/refusal';
import { phaseOf } from '../engine/decide';
import { storedVersions } from '../queries/definitions';
import type { Services } from '../runtime/services';
import type { StateName } from './views';

interface KnownState {
  name: StateName;
  final: boolean;
  step: string | null;
  /** The current version has it, and not only an earlier one. */
  current: boolean;
}

/** In the order of their definitions. Earlier versions follow the current ones, for the states that only they have. */
export async function knownStates(services: Services, only?: string): Promise<KnownState[]> {
  if (only !== undefined && !services.catalogue.current(only)) throw new Refusal(404, `There is no process ${only}.`);
  const currents = services.catalogue.all();
  const states = new Map<string, KnownState>();
  for (const [index, { definition }] of [...currents, ...(await storedVersions(services))].entries()) {
    const process = definition.name;
    for (const state of process === (only ?? process) ? definition.states.values() : []) {
      const name = { process, state: state.name, phase: phaseOf(state) };
      const known = { name, final: state.final, step: state.awaits ?? null, current: index < currents.length };
      if (!states.has(keyOf(name))) states.set(keyOf(name), known);
    }
  }
  return [...states.values()];
}

type Named = Pick<StateName, 'process' | 'state'>;

const keyOf = ({ process, state }: Named): string => `${state} ${process}`;

/** Finds the rows of one state. */
export function byState<Row extends Named>(rows: Row[]): (name: Named) => Row[] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) groups.get(keyOf(row))?.push(row) ?? groups.set(keyOf(row), [row]);
  return (name) => groups.get(keyOf(name)) ?? [];
}

/** A condition on `report_state`, or on any table with a process. */
export const ofProcess = (process: string | undefined): Sql =>
  process === undefined ? sql`true` : sql`process = ${process}`;

export const total = (rows: { count: number }[]): number => sumBy(rows, ({ count }) => count);
