// The `interchange` table: each file as it arrived, kept once.

import type { Problem, Standard } from '../documents/model';
import { timeOrderedId } from '../store/ids';
import type { OutboxRow } from '../store/outbox';
import type { Transaction } from '../store/transaction';
import { inserter, updater } from '../store/writer';
import { insertContents } from './content';
import { insertFileTerms } from './file-terms';
import type { Arrival } from './types';

export interface ArrivedFile extends Arrival {
  sha256: string;
  receivedAt: number;
}

/** What is known of a file once it has been read to its end. */
export interface Ending {
  standard?: Standard;
  problems: Problem[];
  documentCount: number;
}

export interface StoredFile {
  id: string;
  /** It was stored by an earlier transaction, and so some of its documents may have been too. */
  known: boolean;
  /** An earlier transaction had read it to its end. */
  finished: boolean;
}

const BY_DIGEST = {
  name: 'files by digest',
  text: 'select id, sha256, document_count is not null as finished from interchange where sha256 = any($1::text[])',
};

type Row = { id: string; file: ArrivedFile; ending?: Ending };

const ENDING = {
  id: ['uuid', ({ id }) => id],
  standard: ['text', ({ ending }) => ending?.standard],
  problems: ['json', ({ ending }) => JSON.stringify(ending?.problems ?? [])],
  document_count: ['integer', ({ ending }) => ending?.documentCount],
} satisfies Parameters<typeof updater<Row>>[2];

const finishFiles = updater<Row>('interchange', 'endings', ENDING);
const insertFiles = inserter<Row>('interchange', {
  ...ENDING,
  sha256: ['text', ({ file }) => file.sha256],
  name: ['text', ({ file }) => file.name],
  size: ['integer', ({ file }) => file.bytes.length],
  received_at: ['instant', ({ file }) => file.receivedAt],
  actor_id: ['integer', ({ file }) => file.actorId],
  message_id: ['text', ({ file }) => file.transport?.messageId],
  transport_sender: ['text', ({ file }) => file.transport?.sender],
  backfill: ['boolean', ({ file }) => file.backfill ?? false],
});

/** Stores the files that are new, finishes those that have ended, and gives them all by digest. */
export async function storeFiles(
  transaction: Transaction,
  outbox: OutboxRow,
  files: Map<string, { file: ArrivedFile; ending?: Ending }>,
): Promise<Map<string, StoredFile>> {
  type Known = { id: string; sha256: string; finished: boolean };
  const known = new Map(
    (await transaction.rows<Known>(BY_DIGEST, [[...files.keys()]])).map((row) => [row.sha256, row]),
  );
  const rows = [...files].map(([sha256, { file, ending }]) => {
    const earlier = known.get(sha256);
    return { id: earlier?.id ?? timeOrderedId(), file, ending, earlier };
  });
  const fresh = rows.filter(({ earlier }) => !earlier);
  insertFiles(transaction, fresh);
  await insertContents(
    transaction,
    fresh.map(({ id, file }) => ({ id, bytes: file.bytes })),
  );
  finishFiles(
    transaction,
    rows.filter(({ earlier, ending }) => earlier && ending && !earlier.finished),
  );

  for (const { id, file, ending, earlier } of rows) {
    if (ending?.documentCount !== 0 || earlier?.finished) continue;
    insertFileTerms(transaction, id, file);
    const data = {
      name: file.name ?? null,
      reason: ending.problems[0]?.message ?? null,
      backfill: file.backfill || undefined,
    };
    outbox.addNotice({ type: 'edi.interchange.unreadable', subject: id, data });
  }
  return new Map(
    rows.map(({ id, file, earlier }) => [
      file.sha256,
      { id, known: earlier !== undefined, finished: earlier?.finished ?? false },
    ]),
  );
}
