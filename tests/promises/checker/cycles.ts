// Reads each cycle with its history once, checks it against itself, and keeps what the other checks need.
import pMap from 'p-map';
import { decide } from '../../../server/engine/decide';
import { emittedBy } from '../../../server/engine/messages';
import { TIMEOUT } from '../../../server/engine/reserved';
import type { Deadlines, Effect, Snapshot } from '../../../server/engine/types';
import type { Services } from '../../../server/runtime/services';
import type { Payload } from '../../../server/store/chain';
import { milliseconds } from '../../../server/store/row-set';
import { Transaction } from '../../../server/store/transaction';
import { cycleFault, storedCycle } from '../../../server/store/verify';
import type { CycleName, Diary } from './diary';
import { instant, type Report } from './faults';

interface Entry {
  event: string;
  /** The caller's id for it. */
  id?: string;
  documentId: string | null;
  status: Effect['status'];
  recordedAt: number;
  /** The states entered and the reasons of the first rungs raised. */
  outcomes: unknown[];
  /** The ids that its messages have in the feed. */
  messages: string[];
}

export interface SeenCycle extends CycleName, Deadlines {
  id: string;
  state: string;
  entries: Entry[];
}

type Row = Omit<SeenCycle, 'entries'>;

const CONCERNED = `
  select id, process, key, state, ${milliseconds('deadline')} as deadline, ${milliseconds('due_at')} as "dueAt" from cycle
  where $1::float8 is null or key = any($2::text[]) or id = any($3::uuid[])
    or id in (select cycle_id from history where recorded_at >= to_timestamp($1 / 1000))
  order by id`;

export const nameOf = ({ process, key }: CycleName): string => `${process} ${key}`;

async function readCycle({ db, catalogue }: Services, row: Row, now: number, report: Report): Promise<SeenCycle> {
  const name = nameOf(row);
  const stored = await storedCycle(new Transaction(db), row.id);
  if (!stored) throw new Error(`${name} went while it was checked.`);

  const entries: Entry[] = [];
  let snapshot: Snapshot | undefined;
  let deadlines: Deadlines = { deadline: null, dueAt: null };
  let state: string | undefined;
  for (const { seq, event, at, recordedAt, actorId, documentId, ...link } of stored.links) {
    const { definition } = await catalogue.byId(link.definitionId);
    const { id, ...payload } = JSON.parse(link.payload) as Payload;
    const effect = JSON.parse(link.effect) as Effect;
    if (event === TIMEOUT && (deadlines.dueAt === null || deadlines.dueAt > Math.min(recordedAt, now))) {
      report('deadline', `${name} timed out at ${instant(recordedAt)}, but was due ${instant(deadlines.dueAt)}`);
    }
    const played = { ...payload, name: event, at, actor: actorId, documentId: documentId ?? undefined };
    const decision = decide(definition, snapshot, { ...played, test: stored.test }, recordedAt);
    if (decision.changed) [snapshot, deadlines] = [decision.snapshot, decision];
    state = effect.entered.at(-1)?.state ?? state;
    const messages = emittedBy(definition, effect);
    entries.push({
      event,
      id,
      documentId,
      status: effect.status,
      recordedAt,
      outcomes: [
        ...effect.entered.map(({ state }) => state),
        ...messages.map(({ data }) => data.level === 1 && data.reason),
      ],
      messages: messages.map((_, index) => `${row.id}.${seq}.${index}`),
    });
  }

  const unplayable = await cycleFault(stored, catalogue);
  if (entries.length !== stored.seq) {
    report('together', `${name} has taken ${stored.seq} events, and its history has ${entries.length}`);
  } else if (state !== row.state) report('together', `${name} is ${row.state}, and its history ends in ${state}`);
  else if (unplayable) report('replay', `${name}, at event ${unplayable[0]}: ${unplayable[1]}`);
  else {
    for (const which of ['deadline', 'dueAt'] as const) {
      if (deadlines[which] === row[which]) continue;
      report('together', `${name} has the ${which} ${instant(row[which])}, not ${instant(deadlines[which])}`);
    }
  }
  return { ...row, entries };
}

/** The cycles that have changed `since`, and those that the diary names. */
export async function readCycles(
  services: Services,
  diary: Diary,
  { now, since }: { now: number; since?: number },
  report: Report,
): Promise<SeenCycle[]> {
  const keys = [...diary.events.values(), ...diary.acts, ...diary.deadlines, ...diary.endings].map(({ key }) => key);
  const ids = [...diary.files.values()].flatMap(({ answers }) =>
    answers.flatMap(({ documents }) => documents.flatMap(({ cycles }) => cycles)),
  );
  const { rows } = await services.db.query<Row>(CONCERNED, [since ?? null, [...new Set(keys)], [...new Set(ids)]]);
  return pMap(rows, (row) => readCycle(services, row, now, report), { concurrency: 4 });
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string | null | undefined) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key) groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return groups;
}
