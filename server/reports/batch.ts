// Projects some cycles afresh from their histories, in a fixed number of statements.
import type { Definition } from '../engine/types';
import type { Services } from '../runtime/services';
import { milliseconds } from '../store/row-set';
import type { Transaction } from '../store/transaction';
import { mapInTurns } from '../store/turns';
import { hasOwedSteps, type Role, sendersOf } from './duties';
import { dayOf } from './periods';
import { type Counted, RollUps } from './roll-ups';
import { type Entry, staysOf } from './stays';
import { factsOf } from './trail';

export const MOST_CYCLES = 2000;
/** A partner's rhythm is read from this many of the days on which it was heard. */
const REMEMBERED_DAYS = 60;

interface StaleCycle extends Record<Role, number | null>, Omit<Counted, 'facts'> {
  id: string;
  seq: number;
  definitionId: number;
  deadline: number | null;
  history:
    | [
        definitionId: number,
        event: string,
        at: number,
        recordedAt: number,
        actorId: number,
        documentId: string | null,
        effect: Entry['effect'],
        payload: string | null,
      ][]
    | null;
  trail: (Counted & { number: number }) | null;
}

// One statement, so that a cycle and its history are read at the same instant. A cycle that a later commit names again
// is then found up to date: under a backlog, each is projected once.
const STALE = `
  SELECT c.id, c.seq, c.definition_id AS "definitionId", c.buyer_id AS buyer, c.supplier_id AS supplier,
    coalesce(c.currency, '') AS currency, coalesce(c.amount, 0) AS amount, ${milliseconds('c.deadline')} AS deadline,
    (SELECT json_agg(json_build_array(definition_id, event, ${milliseconds('at')}, ${milliseconds('recorded_at')}, actor_id,
       document_id, effect::json, CASE WHEN definition_id = ANY($2) THEN payload END) ORDER BY seq)
     FROM history WHERE cycle_id = c.id) AS history,
    (SELECT json_build_object('number', number, 'facts', facts::text[], 'currency', currency, 'amount', amount::text)
     FROM report_trail WHERE id = c.id) AS trail
  FROM cycle c
  WHERE c.id = ANY($1) AND NOT c.test AND (SELECT (seq, buyer_id, supplier_id) IS DISTINCT FROM (c.seq, c.buyer_id, c.supplier_id)
    FROM report_trail WHERE id = c.id) IS NOT FALSE
  ORDER BY c.id LIMIT ${MOST_CYCLES}`;

const WRITE_TRAILS = `
  INSERT INTO report_trail SELECT * FROM json_populate_recordset(null::report_trail, $1)
  ON CONFLICT (id) DO UPDATE SET (seq, buyer_id, supplier_id, currency, amount, facts)
    = (excluded.seq, excluded.buyer_id, excluded.supplier_id, excluded.currency, excluded.amount, excluded.facts)`;

const latest = (days: string) => `ARRAY(SELECT DISTINCT unnest(${days}) ORDER BY 1 DESC LIMIT ${REMEMBERED_DAYS})`;
const WRITE_PARTIES = `
  INSERT INTO report_party AS old SELECT party_id, ${latest('days')} FROM json_populate_recordset(null::report_party, $1)
  ON CONFLICT (party_id) DO UPDATE SET days = ${latest('old.days || excluded.days')} WHERE NOT old.days @> excluded.days`;

/** Gives each state a small number, the first time that it is met. */
async function stateRegister(transaction: Transaction) {
  const { rows } = await transaction.query<{ id: number; process: string; state: string }>(
    'SELECT * FROM report_state',
  );
  const ids = new Map(rows.map(({ id, process, state }) => [`${state} ${process}`, id]));
  const added: typeof rows = [];
  return {
    idOf(process: string, state: string): number {
      const name = `${state} ${process}`;
      const id = ids.get(name) ?? ids.size;
      if (id === ids.size) added.push({ id, process, state });
      ids.set(name, id);
      return id;
    },
    write: () =>
      transaction.query('INSERT INTO report_state SELECT * FROM json_populate_recordset(null::report_state, $1)', [
        JSON.stringify(added),
      ]),
  };
}

function noteSigns(heard: Map<number, Set<number>>, cycle: StaleCycle, entries: Entry[]): void {
  for (const role of ['buyer', 'supplier'] as const) {
    const party = cycle[role];
    if (party === null) continue;
    const days = heard.get(party) ?? new Set();
    heard.set(party, days);
    for (const [index, { definition, event, at, recordedAt }] of entries.entries()) {
      if (sendersOf(definition, event, index === 0).includes(role)) days.add(dayOf(Math.min(at, recordedAt)));
    }
  }
}

/** Says whether all of the cycles are now up to date. The caller holds the cursor's lock. */
export async function projectCycles(
  services: Services,
  transaction: Transaction,
  ids: string[],
  trails: number,
): Promise<boolean> {
  // Not through the pool, whose every connection may be waiting for our lock.
  const { rows: stored } = await transaction.query<{ id: number }>('SELECT id FROM definition');
  const versions = await Promise.all(stored.map(({ id }) => services.catalogue.byId(id)));
  const replayed = new Set(versions.flatMap(({ definition }) => (hasOwedSteps(definition) ? definition.name : [])));
  const withPayloads = versions.flatMap(({ id, definition }) => (replayed.has(definition.name) ? id : []));
  const { rows: cycles } = await transaction.query<StaleCycle>(STALE, [ids, withPayloads]);
  if (cycles.length === 0) return true;

  // Read after the cycles, which may be of a version that is newer than those above.
  const definitions = new Map<number, Definition>();
  for (const id of new Set(
    cycles.flatMap(({ history, definitionId }) => [definitionId, ...(history ?? []).map(([id]) => id)]),
  ))
    definitions.set(id, (await services.catalogue.byId(id)).definition);
  const definitionOf = (id: number) => definitions.get(id) as Definition;
  const states = await stateRegister(transaction);
  const rollUps = new RollUps();
  const heard = new Map<number, Set<number>>();
  let count = trails;
  const rows = await mapInTurns(cycles, (cycle) => {
    const { id, seq, buyer, supplier, currency, amount, deadline, trail } = cycle;
    const entries: Entry[] = [];
    for (const [version, event, at, recordedAt, actorId, documentId, effect, payload] of cycle.history ?? []) {
      entries.push({
        definition: definitionOf(version),
        event,
        at,
        recordedAt,
        actorId,
        documentId,
        effect,
        payload,
      });
    }
    const definition = definitionOf(cycle.definitionId);
    const course = { definition, stays: staysOf(entries), buyer, supplier, deadline };
    const facts = factsOf(course, (state) => states.idOf(definition.name, state), Date.now());
    if (trail) rollUps.add(trail, -1);
    rollUps.add({ facts, currency, amount }, 1);
    noteSigns(heard, cycle, entries);
    return {
      id,
      number: trail?.number ?? count++,
      seq,
      buyer_id: buyer,
      supplier_id: supplier,
      currency,
      amount,
      facts,
    };
  });

  await states.write();
  await transaction.query(WRITE_TRAILS, [JSON.stringify(rows)]);
  await rollUps.write(transaction);
  const parties = [...heard].map(([party_id, days]) => ({ party_id, days: [...days] }));
  await transaction.query(WRITE_PARTIES, [JSON.stringify(parties)]);
  await transaction.query('UPDATE report_cursor SET trails = $1', [count]);
  return cycles.length < MOST_CYCLES;
}
