// Each answer that a client was given, against what the database now holds.
import { hash } from 'node:crypto';
import pMap from 'p-map';
import { readContent } from '../../../server/intake/content';
import type { Services } from '../../../server/runtime/services';
import { groupBy, nameOf, type SeenCycle } from './cycles';
import type { Diary, EventAnswer } from './diary';
import type { Report } from './faults';

const HELD_EVENTS = 'select request from hold where idempotency_key is not null and cites = any($1::text[])';
const DOCUMENTS = `select id, status, type || ' ' || coalesce(number, 'without a number') as name,
    exists (select from hold where document_id = document.id) as held
  from document where id = any($1::uuid[])`;

const entriesOf = (cycles: SeenCycle[]) =>
  cycles.flatMap((cycle) => cycle.entries.map((entry) => ({ ...entry, cycle: cycle.id })));

const tookEffect = ({ status }: { status: string }): boolean => status === 'applied' || status === 'held';

/** A client whose first try went unanswered learns from this that it was kept. */
const saysKept = (answer: EventAnswer): boolean => tookEffect(answer) || answer.reason === 'This id was sent before';

export async function checkEvents({ db }: Services, diary: Diary, cycles: SeenCycle[], report: Report): Promise<void> {
  const recorded = groupBy(entriesOf(cycles), ({ id }) => id);
  const keys = [...diary.events.values()].map(({ key }) => key);
  const holds = (await db.query<{ request: string }>(HELD_EVENTS, [[...new Set(keys)]])).rows;
  const held = groupBy(holds, ({ request }) => JSON.parse(request).id);

  for (const [id, { answers, ...target }] of diary.events) {
    const name = `The event ${id} of ${nameOf(target)}`;
    const entries = recorded.get(id) ?? [];
    const waiting = held.get(id)?.length ?? 0;
    const applied = answers.find(({ status }) => status === 'applied');
    if (applied && !entries.some(({ cycle, status }) => cycle === applied.cycle && status === 'applied')) {
      report('survives', `${name} was answered as applied, and is not in the history`);
    } else if (answers.some(saysKept) && entries.length + waiting === 0) {
      report('survives', `${name} was answered as ${answers.find(saysKept)?.status}, and is nowhere`);
    }
    const times = Math.max(
      entries.filter(tookEffect).length + waiting,
      answers.filter(({ status }) => status === 'applied').length,
    );
    if (times > 1) report('duplicate', `${name} was taken ${times} times`);
  }
}

export function checkActs(diary: Diary, cycles: SeenCycle[], report: Report): void {
  const named = groupBy(cycles, nameOf);
  for (const { event, ...target } of diary.acts) {
    const kept = entriesOf(named.get(nameOf(target)) ?? []).some((entry) => entry.event === event && tookEffect(entry));
    if (!kept) report('survives', `An operator's ${event} of ${nameOf(target)} is not in the history`);
  }
}

export async function checkFiles({ db }: Services, diary: Diary, cycles: SeenCycle[], report: Report): Promise<void> {
  const files = [...diary.files].map(([digest, file]) => ({ digest, ...file }));
  const ids = files.flatMap(({ answers }) => answers.flatMap(({ documents }) => documents.map(({ id }) => id)));
  const { rows } = await db.query<{ id: string; status: string; name: string; held: boolean }>(DOCUMENTS, [ids]);
  const stored = new Map(rows.map((row) => [row.id, row]));
  const reached = groupBy(entriesOf(cycles), ({ documentId }) => documentId);

  async function checkBytes({ digest, answers }: (typeof files)[number]): Promise<void> {
    const [id = '', ...others] = new Set(answers.map(({ id }) => id));
    if (others.length > 0) report('duplicate', `The file ${id} was stored ${others.length + 1} times`);
    const bytes = await readContent(db, id);
    if (!bytes || hash('sha256', bytes) !== digest) report('survives', `The bytes of the file ${id} are lost`);
  }
  await pMap(files, checkBytes, { concurrency: 4 });

  for (const { id, status, cycles } of files.flatMap(({ answers }) => answers.flatMap(({ documents }) => documents))) {
    const document = stored.get(id);
    const entries = reached.get(id) ?? [];
    if (!document) report('survives', `The document ${id} was answered as ${status}, and is nowhere`);
    else if (status === 'applied' && cycles.some((each) => !entries.some(({ cycle }) => cycle === each))) {
      report('survives', `${document.name} was answered as applied, and is not in the history`);
    } else if (status === 'held' && document.status === 'applied' && !document.held && entries.length === 0) {
      report('survives', `${document.name} was answered as held, and is neither held nor in a history`);
    } else if (document.status === 'duplicate' && entries.length > 0) {
      report('duplicate', `${document.name} is a duplicate, and has a place in a history: ${entries[0]?.event}`);
    }
  }

  for (const copies of groupBy(files, ({ content }) => content).values()) {
    const taken = copies.flatMap(({ answers }) =>
      answers.flatMap(({ documents }) => documents.map((document, place) => ({ ...document, place }))),
    );
    for (const same of groupBy(taken, ({ place }) => `${place}`).values()) {
      const effective = new Set(same.filter(({ id }) => reached.has(id)).map(({ id }) => id));
      const times = Math.max(effective.size, same.filter(({ status }) => status === 'applied').length);
      if (times > 1) report('duplicate', `${stored.get(same[0]?.id ?? '')?.name} was applied ${times} times`);
    }
  }
}
