import { hash } from 'node:crypto';
import type pg from 'pg';
import type { BusinessDocument } from '../documents/model';
import { readDocuments } from '../documents/read';
import type { Precedent } from '../documents/writing/types';
import { Gatherer } from '../store/gatherer';
import { milliseconds } from '../store/row-set';
import type { Store } from '../store/store';
import { inTransaction, isolating } from '../store/transaction';
import { commitItems, type Item, type ItemResult } from './commit';
import { PIECE_BYTES, readContent } from './content';
import type { ArrivedFile } from './files';
import type { House } from './house';
import { replyingTo } from './replies';
import type { Arrival, IntakeResult } from './types';

/** A large file is committed in slices, which bounds memory and lets other files in between. */
const SLICE = { documents: 250, lines: 5000 };
const LONGEST_NAME = 255;

const UNFINISHED = `select id, sha256, name, actor_id as "actorId", backfill, ${milliseconds('received_at')} as "receivedAt",
    json_strip_nulls(json_build_object('messageId', message_id, 'sender', transport_sender)) as transport
  from interchange where document_count is null order by id`;

const label = (text?: string) => text?.slice(-LONGEST_NAME).replace(/[\p{Cc}\p{Cs}]/gu, '\uFFFD') || undefined;

/** All that its acknowledgment needs, so that a large file's documents need not be kept to its end. */
function precedentOf({
  standard,
  type,
  interchange,
  group,
  control,
  version,
  test,
  problems,
}: BusinessDocument): Precedent {
  return { standard, type, interchange, group, control, version, test, problems };
}

/** Stands in for a document that the database refuses, so that it is still seen. */
function unstorable({ standard, digest, test }: BusinessDocument, error: Error): BusinessDocument {
  const message = `It cannot be stored: ${error.message.replace(/\p{C}/gu, '').slice(0, 300)}`;
  const problems = [{ severity: 'error' as const, code: 'not-storable', message, where: 'the document' }];
  return {
    standard,
    digest,
    test,
    problems,
    type: 'unknown',
    kind: 'other',
    purpose: 'original',
    orders: [],
    lines: [],
  };
}

/** Keeps each file's bytes, and takes its documents to their cycles. */
export class Intake {
  private readonly gatherer = new Gatherer<Item, ItemResult>((items) => this.commit(items), {
    lanes: 1,
    batch: 500,
    queue: 50_000,
  });

  constructor(
    private readonly pool: pg.Pool,
    private readonly store: Store,
    private readonly house: () => House,
  ) {}

  /** Answers once all of the file is committed. The same bytes again finish what was cut short, and change no more. */
  receive(arrival: Arrival): Promise<IntakeResult> {
    const { messageId, sender } = arrival.transport ?? {};
    const name = label(arrival.name);
    const transport = messageId || sender ? { messageId: label(messageId), sender: label(sender) } : undefined;
    return this.take({ sha256: hash('sha256', arrival.bytes), receivedAt: Date.now(), ...arrival, name, transport });
  }

  /** Finishes the files that a crash cut short. */
  async resume(): Promise<void> {
    const { rows } = await this.pool.query<Omit<ArrivedFile, 'bytes'> & { id: string }>(UNFINISHED);
    for (const file of rows) {
      const bytes = await readContent(this.pool, file.id);
      if (bytes) await this.take({ ...file, bytes });
    }
  }

  close(): Promise<void> {
    return this.gatherer.drained();
  }

  private async take(file: ArrivedFile): Promise<IntakeResult> {
    const result: IntakeResult = { id: '', documents: [], problems: [] };
    const commit = async (items: Item[]) => {
      for (const { interchangeId, document } of await this.gatherer.add(items)) {
        result.id = interchangeId;
        if (document) result.documents.push(document);
      }
    };
    if (file.bytes.length > PIECE_BYTES) await commit([{ file }]);

    const reading = readDocuments(file.bytes);
    let slice: Item[] = [];
    let lines = 0;
    const received: Precedent[] = [];
    for (const read of reading.documents) {
      const model = replyingTo(read, file.inReplyTo);
      slice.push({ file, document: { position: received.length, model } });
      received.push(precedentOf(model));
      lines += model.lines.length;
      if (slice.length < SLICE.documents && lines < SLICE.lines) continue;
      await commit(slice);
      [slice, lines] = [[], 0];
    }
    const { standard, problems } = reading;
    await commit([...slice, { file, ending: { standard, problems, documentCount: received.length, received } }]);
    return { ...result, problems };
  }

  private commit(items: Item[]): Promise<ItemResult[]> {
    const together = (batch: Item[]) =>
      inTransaction(this.pool, (transaction) => commitItems(transaction, this.store, this.house(), batch));
    return isolating(items, together, async ({ file, document }, error) => {
      if (!document) throw error;
      const [result] = await together([{ file, document: { ...document, model: unstorable(document.model, error) } }]);
      return result as ItemResult;
    });
  }
}
