// Which cycles and files retention may remove. `$1` is the instant before which they must have ended.
// An invoice need not have ended, and no longer waits for a person, once its legal retention is over.
import type { Services } from '../runtime/services';
import { ERASURE_ROW } from '../store/erasures';
import { cycleKeptUntil, fileKeptUntil, IS_KEPT_BY_LAW } from './legal';

export interface Candidate {
  id: string;
  name: string;
  /** The end of its legal retention. */
  until: Date | null;
  /** Something still has to be done with it. */
  busy: boolean;
}

const isWork = (id: string): string => `exists (select from work_item where id = ${id})`;
const isQueued = (id: string): string => `exists (select from archive_queue where subject = ${id})`;
const hasDelivery = (statuses: string): string =>
  `exists (select from delivery where cycle_id = cycle.id and status in (${statuses}))`;

/** Each version's final states, as `ID STATE`: the second parameter of `endedCycles`. */
export async function finalStates({ db, catalogue }: Services): Promise<string[]> {
  const { rows } = await db.query<{ id: number }>('select distinct definition_id as id from cycle');
  const versions = await Promise.all(rows.map(({ id }) => catalogue.byId(id)));
  return versions.flatMap(({ id, definition }) =>
    [...definition.states.values()].filter(({ final }) => final).map(({ name }) => `${id} ${name}`),
  );
}

export const endedCycles = (years: number): string => `
  select id, key, process || ' ' || key as name, ${cycleKeptUntil(years)} as until,
    not (${IS_KEPT_BY_LAW})
        and (escalated or due_at is not null or ${isWork('cycle.id')} or ${hasDelivery("'parked', 'failed'")})
      or ${isQueued('cycle.id')} or ${hasDelivery("'pending'")}
      or exists (select from history join outbox on outbox.id = outbox_id where cycle_id = cycle.id and types <> '{}'
        and coalesce(position, 9e18) > (select min(position) from feed_cursor)) as busy
  from cycle where (definition_id || ' ' || state = any($2) or ${IS_KEPT_BY_LAW})
    and not exists (select from history where cycle_id = cycle.id and recorded_at >= $1 and not (${ERASURE_ROW}))`;

/** Old files that no cycle needs, once the cycles `$2` are gone. */
export const unusedFiles = (years: number): string => `
  with going as (select unnest($2::uuid[]) as id),
    unused as not materialized (select id from interchange where received_at < $1
      and not exists (select from document join history on document_id = document.id
        where interchange_id = interchange.id and not exists (select from going where id = cycle_id))
      -- A receipt, a duplicate or a document of ours is in no history, and belongs with the cycle that it cites.
      and not exists (select from document join reference as cited on document_id = document.id
          join reference as own on own.term = cited.term and own.role = 'key'
        where interchange_id = interchange.id and not exists (select from going where id = own.cycle_id)
          and not exists (select from history where history.document_id = document.id))
      and not exists (select from document as answer join document on document.answer_id = answer.id
          join history on document_id = document.id
        where answer.interchange_id = interchange.id and not exists (select from going where id = cycle_id)))
  select id, 'file ' || coalesce(name, id::text) as name, until,
    document_count is null or ${isQueued('interchange.id')} or ${isWork('interchange.id')}
      or until is null and exists (select from document where interchange_id = interchange.id
        and (status = 'held' or ${isWork('document.id')} or exists (select from hold where document_id = document.id))) as busy
  from unused join interchange using (id), lateral (select ${fileKeptUntil('interchange.id', years)} as until) as legal`;
