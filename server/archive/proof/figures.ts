// A stored document is held to what its `receive` event recorded at the time, and not to a new reading of its file,
// which a later release may read better.
import type pg from 'pg';
import type { DocumentOf } from '../../documents/model';
import { NOTE } from '../../engine/reserved';
import type { Received } from '../../processes/inbound-invoice/invoice';
import { IS_INVOICE_CYCLE, inPages } from '../database';
import { differs, type Faults } from './faults';

interface Row {
  cycle: string;
  key: string;
  seq: number;
  payload: string;
  number: string | null;
  model: string | null;
  /** An operator chose its cycle, which may have another number. */
  attached: boolean;
}

const RECEIVED = `select cycle.id as cycle, key, history.seq, payload, number, model,
    attachments is not null and (select count(*) from history where cycle_id = cycle.id and event = '${NOTE}') > 0 as attached
  from cycle join history on cycle_id = cycle.id left join document on document.id = document_id
  where ${IS_INVOICE_CYCLE} and event = 'receive' and document_id is not null`;
const FIGURES = ['total', 'currency', 'dueDate', 'type', 'nature'] as const;

function faultOf({ key, payload, number, model, attached }: Row): string | undefined {
  if (model === null) return 'Its document is gone from the database';
  const stored: DocumentOf<'invoice'> = JSON.parse(model);
  const { data: chained }: { data: Received } = JSON.parse(payload);
  const unnumbered = `unnumbered-${chained.digest.slice(0, 8)}`;
  // A text column holds half a surrogate pair as U+FFFD, which the model does not.
  const numbers = attached ? [] : [number, stored.number?.replace(/\p{Cs}/gu, '\uFFFD')];
  const pairs = [
    ...numbers.map((each) => ['number', each ?? unnumbered, key]),
    ...FIGURES.map((name) => [name, stored[name], chained[name]]),
  ];
  const [name, found, recorded] = pairs.find(([, found, recorded]) => found !== recorded) ?? [];
  return name && differs(`Its document's ${name}`, found, recorded, 'its history');
}

export function verifyFigures(pool: pg.Pool, faults: Faults): Promise<void> {
  return inPages<Row>(pool, { text: RECEIVED }, async (rows) => {
    for (const row of rows) {
      const { key, cycle, seq } = row;
      try {
        const message = faultOf(row);
        if (message) faults.add({ key, cycle, seq, message });
      } catch {
        faults.add({ key, cycle, seq, message: 'Its document or its history row cannot be read' });
      }
    }
  });
}
