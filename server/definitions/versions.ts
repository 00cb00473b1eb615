import { sumBy } from 'es-toolkit';
import sql from 'sql-template-tag';
import { Refusal } from '../auth/refusal';
import { didYouMean } from '../engine/suggest';
import { select } from '../queries/select';
import type { Services } from '../runtime/services';
import type { StoredDefinition } from '../store/catalogue';

export interface Versions {
  current: StoredDefinition;
  /** Newest first. */
  all: StoredDefinition[];
  /** By default the current one. */
  numbered(version?: number): StoredDefinition;
}

export async function versionsOf(services: Services, process: string): Promise<Versions> {
  const { catalogue } = services;
  await catalogue.refresh();
  const rows = await select<{ id: number }>(
    services,
    sql`SELECT id FROM definition WHERE process = ${process} ORDER BY version DESC`,
  );
  const all = await Promise.all(rows.map(({ id }) => catalogue.byId(id)));
  const [current] = all;
  if (!current) {
    const known = catalogue.all().map(({ definition }) => definition.name);
    throw new Refusal(
      404,
      `There is no process ${process}${didYouMean(process, known) || `: there is ${known.join(', ')}.`}`,
    );
  }
  function numbered(wanted = all.length): StoredDefinition {
    const stored = all.find(({ version }) => version === wanted);
    if (!stored) throw new Refusal(404, `${process} has no version ${wanted}: its latest is ${all.length}.`);
    return stored;
  }
  return { current, all, numbered };
}

/** The cycles of one version in one state. */
export interface Run {
  stored: StoredDefinition;
  state: string;
  cycles: number;
}

/** The cycles that have not ended, counted in the index and no further than `most` in a state. */
export async function inFlight(services: Services, versions: StoredDefinition[], most?: number): Promise<Run[]> {
  const runs = versions.flatMap((stored) =>
    [...stored.definition.states.values()].flatMap(({ name, final }) => (final ? [] : { stored, state: name })),
  );
  if (runs.length === 0) return [];
  const counts = await select<{ cycles: number }>(
    services,
    sql`SELECT (SELECT count(*)::int FROM (
                  SELECT FROM cycle WHERE state = run.state AND definition_id = run.id LIMIT ${most ?? null}) found) AS cycles
        FROM unnest(${runs.map(({ state }) => state)}::text[], ${runs.map(({ stored }) => stored.id)}::int[])
          WITH ORDINALITY AS run (state, id, place) ORDER BY place`,
  );
  return runs.map((run, index) => ({ ...run, cycles: counts[index]?.cycles ?? 0 })).filter(({ cycles }) => cycles > 0);
}

export const cyclesIn = (counted: { cycles: number }[]): number => sumBy(counted, ({ cycles }) => cycles);
