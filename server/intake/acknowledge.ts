// Answers each interchange that came to us with a 997, 999 or CONTRL, in the commit that finishes its file.
import { acknowledgmentsFor } from '../documents/writing';
import type { Precedent, Stamp, Written } from '../documents/writing/types';
import { ANNOUNCE } from '../engine/reserved';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { OutboxRow } from '../store/outbox';
import type { Transaction } from '../store/transaction';
import { type EventRequest, SYSTEM_ACTOR } from '../store/types';
import { inserter } from '../store/writer';
import { outgoingMessage, writeAll } from './outgoing';

export interface FinishedFile {
  interchangeId: string;
  /** Its documents, in order. */
  received: Precedent[];
}

/** Enough of an interchange to find it a cycle. */
const FIRST_DOCUMENTS = 20;

// An invoice's own cycle if there is one, since acknowledging is a step of it. A duplicate has none.
const SUBJECTS = {
  name: 'subjects of acknowledgments',
  text: `select index, bool_or(inbound) as inbound, min(sender) as partner, min(receiver) as us,
      (array_agg(cycle.id order by cycle.process = '${INBOUND_INVOICE}' desc nulls last, document.position))[1] as cycle
    from unnest($1::int[], $2::uuid[], $3::int[]) as covered (index, interchange_id, position)
      join document using (interchange_id, position)
      left join history on document_id = document.id
      left join cycle on cycle.id = cycle_id
    group by index`,
};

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
  files: FinishedFile[],
): Promise<EventRequest[]> {
  const owed = files.flatMap(({ interchangeId, received }) =>
    acknowledgmentsFor(received).map((each) => ({ ...each, interchangeId })),
  );
  if (owed.length === 0) return [];
  const covered = owed.flatMap(({ covers, interchangeId }, index) =>
    covers.slice(0, FIRST_DOCUMENTS).map((position) => ({ index, interchangeId, position })),
  );
  type Subject = { index: number; inbound: boolean; partner: string | null; us: string | null; cycle: string | null };
  const values = (['index', 'interchangeId', 'position'] as const).map((column) => covered.map((row) => row[column]));
  const subjects = new Map((await transaction.rows<Subject>(SUBJECTS, values)).map((row) => [row.index, row]));
  const drafts = owed.flatMap((each, index) => {
    const { inbound, partner, us, cycle } = subjects.get(index) ?? {};
    return inbound ? { ...each, partner: partner ?? '', us: us ?? '', cycle } : [];
  });

  const written = await writeAll(transaction, drafts);
  keep(
    transaction,
    drafts.flatMap((draft, index) => (written[index] ? { ...draft, ...written[index] } : [])),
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
