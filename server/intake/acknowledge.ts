// Answers each interchange that came to us with a 997, 999 or CONTRL, once all its documents are stored.
import { acknowledgmentsFor } from '../documents/writing';
import type { Stamp, Written } from '../documents/writing/types';
import { ANNOUNCE } from '../engine/reserved';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { OutboxRow } from '../store/outbox';
import { rowSet } from '../store/row-set';
import type { Transaction } from '../store/transaction';
import { type EventRequest, SYSTEM_ACTOR } from '../store/types';
import { inserter } from '../store/writer';
import type { Admitted } from './admission';
import { outgoingMessage, writeAll } from './outgoing';
import type { Precedents } from './precedents';
import type { Reach, ReachedCycle } from './reach';

export interface FinishedInterchange {
  /** Its file's. */
  interchangeId: string;
  received: Precedents;
}

/** Enough of an interchange to find it a cycle. */
const FIRST_DOCUMENTS = 20;

const COVERED = rowSet<{ index: number; interchangeId: string; position: number }>({
  index: ['integer', ({ index }) => index],
  interchange_id: ['uuid', ({ interchangeId }) => interchangeId],
  position: ['integer', ({ position }) => position],
});
const SUBJECTS = {
  name: 'subjects of acknowledgments',
  text: `select index, document.id, inbound, sender, receiver,
      case when cycle_id is not null then json_build_object('id', cycle_id, 'process', process) end as cycle
    from (${COVERED.select}) as covered
      join document using (interchange_id, position)
      left join history on document_id = document.id
      left join cycle on cycle.id = cycle_id
    order by index, position`,
};

/** What is at hand of this transaction's work, of which not all is written yet. */
interface Fresh {
  documents: Admitted[];
  reach: Reach;
}

interface Subject {
  inbound: boolean;
  partner?: string;
  us?: string;
  cycle?: ReachedCycle;
}

/** An invoice's own cycle if there is one, since acknowledging is a step of it. A duplicate has none. */
const likelier = (first: Subject['cycle'], next: Subject['cycle']): Subject['cycle'] =>
  !first || (first.process !== INBOUND_INVOICE && next?.process === INBOUND_INVOICE) ? next : first;

const earliest = (a: string | undefined, b: string | null) => (b !== null && (a === undefined || b < a) ? b : a);

async function subjectsOf(
  transaction: Transaction,
  owed: { covers: number[]; interchangeId: string }[],
  { documents, reach }: Fresh,
): Promise<Subject[]> {
  const fresh = new Map(documents.map((document) => [`${document.interchangeId} ${document.position}`, document]));
  const covered = owed.flatMap(({ covers, interchangeId }, index) =>
    covers.slice(0, FIRST_DOCUMENTS).map((position) => ({
      index,
      interchangeId,
      position,
      document: fresh.get(`${interchangeId} ${position}`),
    })),
  );
  type Row = Pick<Admitted, 'id' | 'inbound' | 'sender' | 'receiver'> & { index: number; cycle?: ReachedCycle | null };
  // Those of a file's earlier slices, which come before the others.
  const earlier = covered.filter(({ document }) => !document);
  const rows = earlier.length > 0 ? await transaction.rows<Row>(SUBJECTS, COVERED.values(earlier)) : [];
  for (const { index, document } of covered) {
    if (!document) continue;
    const { id, inbound, sender, receiver } = document;
    rows.push({ index, id, inbound, sender, receiver });
  }
  const subjects: Subject[] = [];
  for (const { index, id, inbound, sender, receiver, cycle } of rows) {
    const known = subjects[index];
    subjects[index] = {
      inbound: known?.inbound || inbound,
      partner: earliest(known?.partner, sender),
      us: earliest(known?.us, receiver),
      cycle: reach.cyclesOf(id).reduce(likelier, likelier(known?.cycle, cycle ?? undefined)),
    };
  }
  return subjects;
}

type Kept = Written & Stamp & { interchangeId: string; covers: number[]; cycle?: string | null };

/** So that a document's page can show its acknowledgment, whichever cycle's history has it. */
const keep = inserter<Kept>(
  'acknowledgment',
  {
    interchange_id: ['uuid', ({ interchangeId }) => interchangeId],
    first_position: ['integer', ({ covers }) => covers[0]],
    last_position: ['integer', ({ covers }) => covers.at(-1)],
    written_at: ['instant', ({ now }) => now],
    cycle_id: ['uuid', ({ cycle }) => cycle],
    type: ['text', ({ type }) => type],
    content: ['json', ({ content }) => JSON.stringify(content)],
  },
  'on conflict do nothing',
);

/** Gives the events that put each acknowledgment in its cycle's history; one that has no cycle is a notice. */
export async function acknowledge(
  transaction: Transaction,
  outbox: OutboxRow,
  finished: FinishedInterchange[],
  fresh: Fresh,
): Promise<EventRequest[]> {
  const owed = finished.flatMap(({ interchangeId, received }) =>
    acknowledgmentsFor(received.all).map((each) => ({
      interchangeId,
      ...each,
      covers: each.covers.map((index) => received.first + index),
    })),
  );
  if (owed.length === 0) return [];
  const subjects = await subjectsOf(transaction, owed, fresh);
  const drafts = owed.flatMap((each, index) => {
    const { inbound, partner, us, cycle } = subjects[index] ?? {};
    return inbound ? { partner: partner ?? '', us: us ?? '', cycle: cycle?.id, ...each } : [];
  });

  const written = await writeAll(transaction, drafts);
  keep(
    transaction,
    drafts.flatMap((draft, index) => (written[index] ? Object.assign({}, draft, written[index]) : [])),
  );
  return drafts.flatMap(({ partner, cycle, interchangeId, precedent }, index): EventRequest | [] => {
    const document = written[index];
    if (!document) return [];
    const message = outgoingMessage('acknowledgment', partner, document, {
      interchange: interchangeId,
      test: precedent.test,
    });
    if (!cycle) {
      outbox.addNotice({ ...message, subject: interchangeId });
      return [];
    }
    const event = { name: ANNOUNCE, at: document.now, data: { wrote: document.type } };
    return {
      actorId: SYSTEM_ACTOR,
      receivedAt: document.now,
      target: { cycle },
      event,
      trusted: true,
      messages: [message],
    };
  });
}
