import { hash } from 'node:crypto';
import type pg from 'pg';
import type { BusinessDocument } from '../documents/model';
import { withTightHeap } from '../runtime/heap';
import { allowManyKeyLocks } from '../store/locks';
import { milliseconds } from '../store/row-set';
import type { Store } from '../store/store';
import { inTransaction, isolating } from '../store/transaction';
import type { Claims } from './claims';
import { commitItems, type Item, type ItemResult } from './commit';
import { readContent } from './content';
import { Conveyor } from './conveyor';
import type { ArrivedFile } from './files';
import type { House } from './house';
import { DocumentResults, type PackedResult, unpacked } from './results';
import { slicesOf } from './slices';
import type { Arrival, IntakeResult } from './types';

const LONGEST_NAME = 255;
const HEAVY_FILE_BYTES = 16 * 1024 * 1024;

const UNFINISHED = `select id, sha256, name, actor_id as "actorId", backfill, ${milliseconds('received_at')} as "receivedAt",
    json_strip_nulls(json_build_object('messageId', message_id, 'sender', transport_sender)) as transport
  from interchange where document_count is null order by id`;

type Unfinished = Omit<ArrivedFile, 'bytes'> & { id: string };

const label = (text?: string) => text?.slice(-LONGEST_NAME).replace(/[\p{Cc}\p{Cs}]/gu, '\uFFFD') || undefined;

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
  private readonly conveyor = new Conveyor<Item, ItemResult>((items, sent) => this.commit(items, sent));
  /** The digests of the files that this process is taking in. */
  private readonly underWay = new Set<string>();

  constructor(
    private readonly pool: pg.Pool,
    private readonly store: Store,
    private readonly claims: Claims,
    private readonly house: () => House,
  ) {}

  /** Answers once all of the file is committed. The same bytes again finish what was cut short, and change no more. */
  receive(arrival: Arrival): Promise<IntakeResult> {
    return this.receivePacked(arrival).then(unpacked);
  }

  /** The same, for a caller that need not hold every document's result at once. */
  receivePacked(arrival: Arrival): Promise<PackedResult> {
    const { messageId, sender } = arrival.transport ?? {};
    const name = label(arrival.name);
    const transport = messageId || sender ? { messageId: label(messageId), sender: label(sender) } : undefined;
    return this.take({ sha256: hash('sha256', arrival.bytes), receivedAt: Date.now(), ...arrival, name, transport });
  }

  /** Finishes the files that a crash cut short, and leaves those that a living process is reading. */
  async resume(): Promise<void> {
    const { rows } = await this.pool.query<Unfinished>(UNFINISHED);
    const failures: unknown[] = [];
    for (const file of rows) await this.finish(file).catch((error) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }

  close(): Promise<void> {
    return this.conveyor.drained();
  }

  private async finish(file: Unfinished): Promise<void> {
    if (this.underWay.has(file.sha256) || !(await this.claims.take(file.sha256))) return;
    try {
      const bytes = await readContent(this.pool, file.id);
      if (bytes) await this.take({ ...file, bytes });
    } finally {
      await this.claims.release(file.sha256);
    }
  }

  private async take(file: ArrivedFile): Promise<PackedResult> {
    const result: PackedResult = { id: '', documents: new DocumentResults(), problems: [] };
    const keep = ({ interchangeId, document, problems }: ItemResult) => {
      result.id = interchangeId;
      if (document) result.documents.add(document);
      if (problems) result.problems = problems;
    };
    const slices = slicesOf(file);
    this.underWay.add(file.sha256);
    const convey = () => this.conveyor.add(() => slices.next().value, keep);
    await (file.bytes.length > HEAVY_FILE_BYTES ? withTightHeap(convey) : convey()).finally(() => {
      this.underWay.delete(file.sha256);
      return this.claims.release(file.sha256);
    });
    return result;
  }

  private async commit(items: Item[], sent: () => void): Promise<(ItemResult | Error)[]> {
    // Only a file that this commit leaves unfinished can be mistaken for an abandoned one.
    const unfinished = new Set(items.map(({ file }) => file.sha256));
    for (const { file, ending } of items) if (ending) unfinished.delete(file.sha256);
    for (const sha256 of unfinished) await this.claims.take(sha256);
    const together = (batch: Item[]) => {
      let attempts = 0;
      return inTransaction(this.pool, (transaction) => {
        // Locking round after round, a large document could lose one deadlock after another to the events around it.
        if (++attempts === 1) allowManyKeyLocks(transaction);
        return commitItems(transaction, this.store, this.house(), batch).finally(sent);
      });
    };
    // Nothing more of a file may be stored once an item has failed, or it would seem whole without it.
    const failed = new Map<ArrivedFile, Error>();
    const ofSoundFiles = async (batch: Item[]) => {
      const sound = batch.filter(({ file }) => !failed.has(file));
      const results = (sound.length > 0 ? await together(sound) : []).values();
      return batch.map(({ file }) => failed.get(file) ?? (results.next().value as ItemResult));
    };
    const fail = ({ file }: Item, error: Error) => {
      failed.set(file, error);
      return error;
    };
    return isolating(items, ofSoundFiles, async (item, error) => {
      const { file, document } = item;
      if (!document) return fail(item, error);
      const standIn = { file, document: { ...document, model: unstorable(document.model, error) } };
      const [result] = await isolating([standIn], ofSoundFiles, fail);
      return result as ItemResult | Error;
    });
  }
}
