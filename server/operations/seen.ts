// Two people on one item: an action that names the version it saw is refused if something has been done since.
import { type AuditKind, READ_ORIGINAL } from '../auth/audit';
import { Refusal } from '../auth/refusal';
import { ANNOUNCE, ASSIGN, NOTE } from '../engine/reserved';
import type { Effect } from '../engine/types';
import { LOCKS, lock, lockKeys } from '../store/locks';
import { milliseconds } from '../store/row-set';
import type { Transaction } from '../store/transaction';
import { SYSTEM_ACTOR } from '../store/types';

export const ITEM_KINDS = ['cycle', 'document', 'file', 'event', 'delivery'] as const satisfies AuditKind[];
export type ItemKind = (typeof ITEM_KINDS)[number];

export const isItemKind = (kind: AuditKind | undefined): kind is ItemKind => ITEM_KINDS.some((each) => each === kind);

export interface Seen {
  /** The item's `version`, as it was read. */
  seen?: number;
}

export interface Sighting {
  id: string;
  seen: number;
}

export interface Change {
  by: string;
  action: string;
  at: string;
  reason: string | null;
  /** The state that it led to. */
  state: string | null;
}

/** The audit log's word for assigning an item that is no cycle. */
export const ASSIGN_ITEM = 'assign';

const HARMLESS = new Set([NOTE, ANNOUNCE, READ_ORIGINAL]);
const MOST_TOLD = 5;

const isAssignment = (action: string): boolean => action === ASSIGN || action === ASSIGN_ITEM;

/** Who has an item is one matter, and what is done about it another. */
const clashes = (earlier: string, action: string): boolean =>
  !HARMLESS.has(earlier) && isAssignment(earlier) === isAssignment(action);

const SIGHTINGS = 'unnest($1::uuid[], $2::int[]) as sighting (id, seen)';
const KEYS = { name: 'keys of seen cycles', text: 'select distinct key from cycle where id = any($1::uuid[])' };
const LATER_EVENTS = {
  name: 'events since seen',
  text: `select sighting.id, actor.name as by, event as action, ${milliseconds('recorded_at')} as at, effect,
      actor_id = ${SYSTEM_ACTOR} and document_id is null as routine,
      case when document_id is null then payload end as payload
    from ${SIGHTINGS} join history on cycle_id = sighting.id and seq > seen join actor on actor.id = actor_id
    order by seq`,
};
const LATER_ACTIONS = {
  name: 'actions since seen',
  text: `select sighting.id, actor.name as by, action, ${milliseconds('at')} as at, reason, null as state
    from ${SIGHTINGS}, lateral (select * from audit where subject = sighting.id::text order by id offset seen) later
    join actor on actor.id = actor_id order by later.id`,
};

type Row = Omit<Change, 'at'> & { id: string; at: number };
type EventRow = Omit<Row, 'reason' | 'state'> & { effect: string; payload: string | null; routine: boolean };

/** A refused attempt changes nothing, and neither does a reminder or a look-up that leaves the state as it was. */
function changeIn({ effect, payload, routine, ...row }: EventRow): Row | [] {
  const { status, entered }: Effect = JSON.parse(effect);
  if (status === 'rejected' || (routine && entered.length === 0)) return [];
  const { note, reason } = JSON.parse(payload ?? '{}').data ?? {};
  const why = [note, reason].find((each) => typeof each === 'string');
  return { ...row, reason: why ?? null, state: entered.at(-1)?.state ?? null };
}

async function laterRows(transaction: Transaction, kind: ItemKind, sightings: Sighting[]): Promise<Row[]> {
  const ids = sightings.map(({ id }) => id);
  const values = [ids, sightings.map(({ seen }) => seen)];
  if (kind !== 'cycle') {
    lock(transaction, kind === 'delivery' ? LOCKS.deliveries : LOCKS.documents);
    return transaction.rows<Row>(LATER_ACTIONS, values);
  }
  const cycles = await transaction.rows<{ key: string }>(KEYS, [ids]);
  lockKeys(
    transaction,
    cycles.map(({ key }) => key),
  );
  return (await transaction.rows<EventRow>(LATER_EVENTS, values)).flatMap(changeIn);
}

/** Locks the items, and gives for each what has been done since it was seen and stands in the way of `action`. */
export async function changesSince(
  transaction: Transaction,
  kind: ItemKind,
  action: string,
  sightings: Sighting[],
): Promise<Map<string, Change[]>> {
  const changes = new Map<string, Change[]>();
  for (const { id, at, ...change } of await laterRows(transaction, kind, sightings)) {
    const earlier = changes.get(id) ?? [];
    if (clashes(change.action, action) && earlier.length < MOST_TOLD)
      changes.set(id, [...earlier, { ...change, at: new Date(at).toISOString() }]);
  }
  return changes;
}

export function describeChange({ by, action, at, reason, state }: Change): string {
  return `${by}: ${action}${state ? `, to ${state}` : ''}, at ${at}${reason ? ` ("${reason}")` : ''}`;
}

export async function demandUnchanged(transaction: Transaction, kind: ItemKind, action: string, sighting: Sighting) {
  const changes = (await changesSince(transaction, kind, action, [sighting])).get(sighting.id);
  if (!changes) return;
  const told = changes.map(describeChange).join('; ');
  throw new Refusal(409, `Nothing was done, since this ${kind} has changed after it was read. ${told}.`, { changes });
}
