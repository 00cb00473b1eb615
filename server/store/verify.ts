import { isDeepStrictEqual } from 'node:util';
import type pg from 'pg';
import { decide } from '../engine/decide';
import type { Snapshot } from '../engine/types';
import type { Catalogue } from './catalogue';
import { chainNext, chainStart, type Identity, type Link, type Payload } from './chain';
import { milliseconds } from './row-set';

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
  links: (Link & { hash: string })[] | null;
}

const CYCLES_AT_ONCE = 200;
// One statement, so that a cycle and its history are read at the same instant while others write.
const CYCLES_WITH_HISTORY = `
  select id, process, key, qualifier, test, state, seq, encode(head, 'hex') as head, snapshot,
    (select json_agg(link order by seq) from (
      select cycle_id as "cycleId", seq, event, ${milliseconds('at')} as at, ${milliseconds('received_at')} as "receivedAt",
        ${milliseconds('recorded_at')} as "recordedAt", actor_id as "actorId", definition_id as "definitionId",
        document_id as "documentId", effect, payload, encode(salt, 'hex') as salt, encode(hash, 'hex') as hash
      from history where cycle_id = cycle.id) as link) as links
  from cycle where id > $1 order by id limit ${CYCLES_AT_ONCE}`;
const ORPHANS = `select cycle_id as cycle, '' as key, 1 as seq, 'The cycle is gone, though its history remains' as message
  from history where seq = 1 and not exists (select from cycle where id = cycle_id)`;

async function faultOf(cycle: StoredCycle, catalogue: Catalogue): Promise<[seq: number, message: string] | undefined> {
  const links = cycle.links ?? [];
  let head = chainStart(cycle);
  let snapshot: Snapshot | undefined;
  for (const [index, link] of links.entries()) {
    if (link.seq !== index + 1) return [index + 1, 'This history row is missing'];
    head = chainNext(head, link);
    if (head !== link.hash) return [link.seq, 'This history row was altered: its hash does not match'];

    const { definition } = await catalogue.byId(link.definitionId);
    const { data, from } = JSON.parse(link.payload) as Payload;
    const event = {
      name: link.event,
      at: link.at,
      data,
      from,
      documentId: link.documentId ?? undefined,
      test: cycle.test,
    };
    const decision = decide(definition, snapshot, event, link.recordedAt);
    if (decision.changed) snapshot = decision.snapshot;
  }
  if (links.length < cycle.seq) return [links.length + 1, 'This history row is missing'];
  if (head !== cycle.head) return [cycle.seq, 'The cycle does not end where its history does'];
  const replayed =
    snapshot?.state === cycle.state &&
    isDeepStrictEqual(JSON.parse(JSON.stringify(snapshot)), JSON.parse(cycle.snapshot));
  return replayed ? undefined : [cycle.seq, 'Replaying the history does not give the stored state'];
}

/** Checks every chain, and that replaying each history gives its cycle's snapshot. */
export async function verifyHistories(
  pool: pg.Pool,
  catalogue: Catalogue,
): Promise<{ cycles: number; faults: HistoryFault[] }> {
  const { rows: faults } = await pool.query<HistoryFault>(ORPHANS);
  let cycles = 0;
  for (let after = '00000000-0000-0000-0000-000000000000'; ; ) {
    const { rows } = await pool.query<StoredCycle>(CYCLES_WITH_HISTORY, [after]);
    for (const cycle of rows) {
      const fault = await faultOf(cycle, catalogue);
      if (fault) faults.push({ cycle: cycle.id, key: cycle.key, seq: fault[0], message: fault[1] });
      after = cycle.id;
    }
    cycles += rows.length;
    if (rows.length < CYCLES_AT_ONCE) return { cycles, faults };
  }
}
