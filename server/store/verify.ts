import type pg from 'pg';
import { decide } from '../engine/decide';
import type { Snapshot } from '../engine/types';
import type { Catalogue } from './catalogue';
import { chainNext, chainStart, type Identity, type Link, type Payload } from './chain';
import { chainedDigests } from './erasures';
import { milliseconds } from './row-set';
import type { Transaction } from './transaction';
import { sameButForWording } from './wording';

export interface HistoryFault {
  cycle: string;
  key: string;
  seq: number;
  message: string;
}

interface StoredCycle extends Identity {
  state: string;
  seq: number;
  head: string;
  snapshot: string;
  links: (Link & { hash: string })[];
}

/** A report lists no more than this, so that a ruined database can be checked too. */
export const MOST_FAULTS = 10_000;
const CYCLES_AT_ONCE = 200;
// One statement, so that a cycle and its history are read at the same instant while others write.
const CYCLES_WITH_HISTORY = `
  select id, process, key, qualifier, test, state, seq, encode(head, 'hex') as head, snapshot,
    (select coalesce(json_agg(link order by seq), '[]') from (
      select cycle_id as "cycleId", seq, event, ${milliseconds('at')} as at, ${milliseconds('received_at')} as "receivedAt",
        ${milliseconds('recorded_at')} as "recordedAt", actor_id as "actorId", definition_id as "definitionId",
        document_id as "documentId", effect, payload, encode(salt, 'hex') as salt, encode(hash, 'hex') as hash
      from history where cycle_id = cycle.id) as link) as links
  from cycle`;
const NEXT_CYCLES = `${CYCLES_WITH_HISTORY} where id > $1 order by id limit ${CYCLES_AT_ONCE}`;
// Its history names a cycle, and so does its search term. A term has no punctuation, but a document may have it whole.
const GONE = `
  with gone as materialized (
    select cycle_id, min(term) as term
    from (select cycle_id, null as term from history where seq = 1
      union all select cycle_id, term from reference where role = 'key') as traces
    where cycle_id is not null and not exists (select from cycle where id = cycle_id)
    group by cycle_id limit ${MOST_FAULTS})
  select cycle_id as cycle, 1 as seq, 'The cycle is gone from the database' as message, coalesce((
    select number from reference join document on document.id = document_id
    where term = gone.term and role = 'number' limit 1), term, '') as key
  from gone`;

type Found = [seq: number, message: string];

/** The first place at which these rows do not lead from the cycle's identity to its head. */
export function chainFault(
  cycle: Identity & { seq: number; head: string },
  links: (Omit<Link, 'cycleId'> & { hash: string })[],
): Found | undefined {
  const digestsOf = chainedDigests(links);
  let head = chainStart(cycle);
  for (const [index, link] of links.entries()) {
    if (link.seq !== index + 1) return [index + 1, 'This history row is missing'];
    head = chainNext(head, { ...link, cycleId: cycle.id }, digestsOf(link));
    if (head !== link.hash) return [link.seq, 'This history row was altered: its hash does not match'];
  }
  if (links.length < cycle.seq) return [links.length + 1, 'This history row is missing'];
  if (links.length > cycle.seq || head !== cycle.head)
    return [cycle.seq, 'The cycle does not end where its history does'];
  return undefined;
}

export async function storedCycle(transaction: Transaction, id: string): Promise<StoredCycle | undefined> {
  return (await transaction.query<StoredCycle>(`${CYCLES_WITH_HISTORY} where id = $1`, [id])).rows[0];
}

export async function replay(cycle: StoredCycle, catalogue: Catalogue): Promise<Snapshot | undefined> {
  let snapshot: Snapshot | undefined;
  for (const link of cycle.links) {
    const { definition } = await catalogue.byId(link.definitionId);
    const { data, from, backfill } = JSON.parse(link.payload) as Payload;
    const event = {
      name: link.event,
      at: link.at,
      data,
      from,
      backfill,
      actor: link.actorId,
      documentId: link.documentId ?? undefined,
      test: cycle.test,
    };
    const decision = decide(definition, snapshot, event, link.recordedAt);
    if (decision.changed) snapshot = decision.snapshot;
  }
  return snapshot;
}

async function replayFault(cycle: StoredCycle, catalogue: Catalogue): Promise<Found | undefined> {
  const snapshot = await replay(cycle, catalogue);
  const text = JSON.stringify(snapshot);
  const payloads = cycle.links.map(({ payload }) => payload);
  const replayed =
    snapshot?.state === cycle.state &&
    (text === cycle.snapshot || sameButForWording(JSON.parse(cycle.snapshot), JSON.parse(text), payloads));
  return replayed ? undefined : [cycle.seq, 'Replaying the history does not give the stored state'];
}

export async function cycleFault(cycle: StoredCycle, catalogue: Catalogue): Promise<Found | undefined> {
  const unplayable = (error: Error): Found => [cycle.seq, `The history cannot be replayed: ${error.message}`];
  return chainFault(cycle, cycle.links) ?? (await replayFault(cycle, catalogue).catch(unplayable));
}

/** Checks every chain, and that replaying each history gives its cycle's snapshot. */
export async function verifyHistories(
  pool: pg.Pool,
  catalogue: Catalogue,
): Promise<{ cycles: number; faults: HistoryFault[] }> {
  const { rows: faults } = await pool.query<HistoryFault>(GONE);
  let cycles = 0;
  for (let after = '00000000-0000-0000-0000-000000000000'; ; ) {
    const { rows } = await pool.query<StoredCycle>(NEXT_CYCLES, [after]);
    for (const cycle of rows) {
      const fault = await cycleFault(cycle, catalogue);
      if (fault && faults.length < MOST_FAULTS) {
        faults.push({ cycle: cycle.id, key: cycle.key, seq: fault[0], message: fault[1] });
      }
      after = cycle.id;
    }
    cycles += rows.length;
    if (rows.length < CYCLES_AT_ONCE) return { cycles, faults };
  }
}
