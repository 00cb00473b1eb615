// The cycles' rows of the work queue: one for as long as a cycle is in an error state or has an open escalation.
import { validate as isUuid } from 'uuid';
import type { Escalation } from '../engine/types';
import type { Cycle } from './cycles';
import { rowSet } from './row-set';
import type { Transaction } from './transaction';

/** By this name a definition offers to take a failed step again. */
export const RETRY = 'retry';
export const STEP_FAILED = 'compensation-failed';

const stateOf = ({ stored, snapshot }: Cycle) => stored.definition.states.get(snapshot.state);

/** A way out of its own that a person can take, as against a partner's document or a cancellation. */
function hasStep(cycle: Cycle): boolean {
  const { facts } = cycle.stored.definition;
  return stateOf(cycle)?.transitions.some(({ from, event }) => from && event && !facts.has(event)) === true;
}

/** Where no step leads out of an error state, all that a person can do is to resolve its escalation. */
function isAcknowledged(cycle: Cycle): boolean {
  const { escalations, since } = cycle.snapshot;
  return !hasStep(cycle) && escalations.some(({ source, at }) => source !== 'timer' && at >= since);
}

export function needsPerson(cycle: Cycle): boolean {
  if (cycle.test) return false;
  return (
    cycle.snapshot.escalations.some(({ open }) => open) || (stateOf(cycle)?.error === true && !isAcknowledged(cycle))
  );
}

interface Work {
  cycle: Cycle;
  failed: boolean;
  open: Escalation[];
}

function workOf(cycle: Cycle): Work {
  const failed = stateOf(cycle)?.error === true;
  // What such a state itself escalates says no more than the state does, and closes with it.
  const told = failed && hasStep(cycle);
  const open = cycle.snapshot.escalations.filter(({ open, source }) => open && (!told || source === 'concern'));
  return { cycle, failed, open };
}

const hasFailedStep = ({ open }: Work): boolean => open.some(({ reason }) => reason === STEP_FAILED);

/** A missed deadline counts from itself, even if it was noticed later. */
function sinceOf({ cycle: { snapshot, deadline }, failed, open }: Work): number {
  if (failed) return snapshot.since;
  return open.reduce(
    (since, { at, source }) => Math.min(since, source === 'timer' ? Math.min(at, deadline ?? at) : at),
    Number.POSITIVE_INFINITY,
  );
}

/** The document that a failed cycle stands for, or that its only escalation is about. */
function documentOf({ cycle, failed, open }: Work): string | undefined {
  const own = (cycle.snapshot.data as { document?: unknown } | null | undefined)?.document;
  const document = failed ? own : open.length === 1 && open[0]?.subject;
  return typeof document === 'string' && isUuid(document) ? document : undefined;
}

const WORK = rowSet<Work>({
  id: ['uuid', ({ cycle }) => cycle.id],
  since: ['instant', sinceOf],
  related: ['uuid', documentOf],
  retriable: [
    'boolean',
    (work) => hasFailedStep(work) || stateOf(work.cycle)?.transitions.some(({ event }) => event === RETRY) === true,
  ],
  timed: ['boolean', ({ cycle }) => cycle.deadline !== null],
  kind: ['json', (work) => (work.failed || hasFailedStep(work) ? 'error' : 'escalation')],
  process: ['text', ({ cycle }) => cycle.process],
  currency: ['text', ({ cycle }) => cycle.currency],
  amount: ['numeric', ({ cycle }) => cycle.amount],
  assignee: ['text', ({ cycle }) => cycle.snapshot.assignee],
  name: ['text', ({ cycle }) => cycle.key],
  reasons: [
    'json',
    ({ cycle, failed, open }) =>
      JSON.stringify([...new Set([...(failed ? [cycle.snapshot.state] : []), ...open.map(({ reason }) => reason)])]),
  ],
  buyer: ['integer', ({ cycle }) => cycle.buyerId],
  supplier: ['integer', ({ cycle }) => cycle.supplierId],
});

const AS_GIVEN = ['related', 'retriable', 'timed', 'kind', 'process', 'currency', 'amount', 'assignee', 'name'];
// A retry that fails at once does not make an error any younger.
const UPSERT = {
  name: 'upsert work',
  text: `insert into work_item (id, since, subject, ${AS_GIVEN}, reasons, parties)
    select id, since, 'cycle', ${AS_GIVEN}, array(select json_array_elements_text(reasons::json)),
      array(select identifier from party where party.id in (buyer, supplier))
    from (${WORK.select}) as work
    on conflict (id) do update set ${[...AS_GIVEN, 'reasons', 'parties'].map((name) => `${name} = excluded.${name}`)},
      since = case when work_item.kind = 'error' and excluded.kind = 'error' then work_item.since else excluded.since end`,
};
const DELETE = { name: 'delete work', text: 'delete from work_item where id = any($1::uuid[])' };

/** Takes the cycles that needed a person at some point of the commit. Without any, it sends nothing. */
export function writeWork(transaction: Transaction, cycles: Cycle[]): void {
  const waiting = cycles.filter(needsPerson).map(workOf);
  const over = cycles.flatMap((cycle) => (needsPerson(cycle) ? [] : cycle.id));
  if (waiting.length > 0) transaction.send(UPSERT, WORK.values(waiting));
  if (over.length > 0) transaction.send(DELETE, [over]);
}
