// The documents that we write: their control numbers, their messages, and the copies that partners' answers will find.
import { hash } from 'node:crypto';
import iconv from 'iconv-lite';
import { readDocuments } from '../documents/read';
import type { Stamp, Written } from '../documents/writing/types';
import type { Message } from '../engine/types';
import { OutboxRow } from '../store/outbox';
import type { Transaction } from '../store/transaction';
import { SYSTEM_ACTOR } from '../store/types';
import { keepOwn } from './admission';
import { storeFiles } from './files';

/** ISA13 has nine digits. */
const LAST_CONTROL = 999_999_999;

const DRAW = {
  name: 'draw control numbers',
  text: `insert into control_number select route, count(*) from unnest($1::text[]) as route group by route order by route
    on conflict (route) do update set last = control_number.last + excluded.last returning route, last`,
};

export interface Draft {
  /** The partner's identifier, and ours. */
  partner: string;
  us: string;
  write(stamp: Stamp): Written;
}

/** Writes each with the next control number of its two parties. A rollback takes the numbers back. */
export async function writeAll(transaction: Transaction, drafts: Draft[]): Promise<(Written & Stamp)[]> {
  if (drafts.length === 0) return [];
  const routes = drafts.map(({ us, partner }) => `${us}>${partner}`);
  const rows = await transaction.rows<{ route: string; last: number }>(DRAW, [routes]);
  const last = new Map(rows.map((row) => [row.route, row.last]));
  const controls = routes.toReversed().map((route) => {
    const drawn = last.get(route) ?? 0;
    last.set(route, drawn - 1);
    return ((drawn - 1) % LAST_CONTROL) + 1;
  });
  const now = Date.now();
  return drafts.map((draft) => {
    const stamp = { control: controls.pop() ?? 0, now };
    return Object.assign(draft.write(stamp), stamp);
  });
}

export function outgoingMessage(
  purpose: 'order' | 'acknowledgment' | 'rejection' | 'status' | 'resend' | 'compensation',
  partner: string,
  { type, content, charset }: Written,
  more: Record<string, unknown> = {},
): Message {
  return {
    type: `edi.outgoing.${purpose}`,
    data: Object.assign({}, more, { partner, documentType: type, content, charset }),
  };
}

/** Keeps what we wrote as we keep what arrives, and gives each one's document id, where we can read it. */
export async function keepWritten(transaction: Transaction, written: Written[]): Promise<(string | undefined)[]> {
  if (written.length === 0) return [];
  const receivedAt = Date.now();
  const files = written.map(({ type, content, charset }) => {
    const bytes = Buffer.from(iconv.encode(content, charset));
    const { standard, documents } = readDocuments(bytes);
    const [model] = documents;
    const file = {
      bytes,
      name: `${type} written by edicycle`,
      actorId: SYSTEM_ACTOR,
      sha256: hash('sha256', bytes),
      receivedAt,
    };
    return { file, model, ending: { standard, problems: [], documentCount: 1 } };
  });
  const readable = files.filter(({ model }) => model);
  const stored = await storeFiles(
    transaction,
    new OutboxRow(),
    new Map(readable.map((each) => [each.file.sha256, each])),
  );
  return keepOwn(
    transaction,
    files.map(({ file, model }) => {
      const { id = '', known = true } = stored.get(file.sha256) ?? {};
      return model && !known ? { interchangeId: id, position: 0, receivedAt, model, inbound: false } : undefined;
    }),
  );
}
