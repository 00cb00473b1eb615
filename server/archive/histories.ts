import type pg from 'pg';
import { isErasure } from '../store/erasures';
import { milliseconds } from '../store/row-set';
import { SYSTEM_ACTOR } from '../store/types';
import { chainFault } from '../store/verify';
import { ARCHIVED_EVENT, dayOf, IS_INVOICE } from './database';
import { type ArchivedObject, digestOf, encode, HISTORY_FORMAT, type HistoryFile } from './formats';
import type { Draft } from './shelf';

export interface InvoiceCycle extends Pick<HistoryFile, 'cycle' | 'history'> {
  definitionId: number;
  day: string;
  /** The files that its invoices came in. */
  files: { id: string; name: string | null }[];
}

/** `archive_object` holds all of `cycle`'s history, or all but our own word that it is archived. */
export const COVERS_CYCLE = `archive_object.subject = cycle.id and (archive_object.seq = cycle.seq
  or archive_object.seq = cycle.seq - 1 and exists (select from history
    where cycle_id = cycle.id and seq = cycle.seq and event = '${ARCHIVED_EVENT}' and actor_id = ${SYSTEM_ACTOR}))`;

export const DAY_OF_CYCLE = `(select ${dayOf('received_at')} from history where cycle_id = cycle.id and seq = 1)`;

const partyAt = (
  column: string,
) => `(select json_build_object('id', id, 'identifier', identifier, 'name', name, 'aliases',
    array(select identifier from party_alias where party_id = party.id and certain order by 1))
  from party where id = ${column})`;

// One statement, so that a cycle and its history are read at the same instant while others write.
const CYCLES = `
  select definition_id as "definitionId",
    json_build_object('id', id, 'process', process, 'key', key, 'qualifier', qualifier, 'test', test,
      'buyer', ${partyAt('buyer_id')}, 'supplier', ${partyAt('supplier_id')},
      'state', state, 'head', encode(head, 'hex')) as cycle,
    ${DAY_OF_CYCLE} as day,
    (select coalesce(json_agg(file order by id), '[]') from (
      select distinct interchange_id as id, (select name from interchange where id = interchange_id)
      from history join document on document.id = document_id where cycle_id = cycle.id and ${IS_INVOICE}) as file) as files,
    (select coalesce(json_agg(link order by seq), '[]') from (
      select seq, event, ${milliseconds('at')} as at, ${milliseconds('received_at')} as "receivedAt",
        ${milliseconds('recorded_at')} as "recordedAt", actor_id as "actorId",
        (select name from actor where id = actor_id) as actor, definition_id as "definitionId",
        document_id as "documentId", effect, payload, encode(salt, 'hex') as salt, encode(hash, 'hex') as hash
      from history where cycle_id = cycle.id) as link) as history
  from cycle where id = any($1::uuid[])`;

export async function loadInvoiceCycles(pool: pg.Pool, ids: string[]): Promise<InvoiceCycle[]> {
  return ids.length === 0 ? [] : (await pool.query<InvoiceCycle>(CYCLES, [ids])).rows;
}

export const INVOICE_ERASED = "Its history was rewritten as an erasure, and an invoice's is never erased";

export function brokenChain({ cycle, history }: Pick<HistoryFile, 'cycle' | 'history'>): ReturnType<typeof chainFault> {
  const note = history.find(isErasure);
  return note ? [note.seq, INVOICE_ERASED] : chainFault({ ...cycle, seq: history.length }, history);
}

/** Files that are not among `archived` are left out. */
export function draftHistory(
  { cycle, history, files, day }: InvoiceCycle,
  archived: ReadonlyMap<string, ArchivedObject>,
): Draft & { content: Buffer } {
  const originals = files.flatMap(({ id, name: fileName }) => {
    const object = archived.get(id);
    if (!object) return [];
    const { vault, name, version, sha256 } = object;
    return { vault, name, version, sha256, fileName };
  });
  const bytes = encode({ format: HISTORY_FORMAT, cycle, originals, history });
  const sha256 = digestOf(bytes);
  // With its digest in the name, a second attempt never meets other bytes, even if a party was renamed meanwhile.
  const name = `histories/${day}/${cycle.id}-${history.length}-${sha256.slice(0, 8)}.json`;
  return { subject: cycle.id, seq: history.length, key: cycle.key, name, sha256, content: bytes };
}
