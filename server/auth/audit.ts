import type { Services } from '../runtime/services';
import { Transaction } from '../store/transaction';
import { inserter } from '../store/writer';
import type { Principal } from './roles';

export const AUDIT_KINDS = [
  'cycle',
  'document',
  'file',
  'event',
  'delivery',
  'bulk',
  'partner',
  'reference',
  'process',
  'settings',
  'user',
  'token',
  'archive',
] as const;
export type AuditKind = (typeof AUDIT_KINDS)[number];

export const READ_ORIGINAL = 'read original';

export interface AuditEntry {
  action: string;
  kind?: AuditKind;
  /** An id, where its kind has ids. */
  subject: string;
  /** What was chosen: a role, an assignee, a new deadline. */
  detail?: string;
  reason?: string;
  /** The bulk action that it is a part of. */
  bulk?: string;
}

type Actor = Pick<Principal, 'actorId'>;

const insertEntries = inserter<AuditEntry & Actor>('audit', {
  actor_id: ['integer', ({ actorId }) => actorId],
  action: ['text', ({ action }) => action],
  kind: ['text', ({ kind }) => kind],
  subject: ['text', ({ subject }) => subject],
  detail: ['text', ({ detail }) => detail],
  reason: ['text', ({ reason }) => reason],
  bulk_id: ['uuid', ({ bulk }) => bulk],
});

/** The entries commit with the change that they tell of, or not at all. */
export function auditWithin(transaction: Transaction, { actorId }: Actor, entries: AuditEntry[]): void {
  insertEntries(
    transaction,
    entries.map((entry) => ({ ...entry, actorId })),
  );
}

/** For what changes nothing in the database, such as a download: call it first. */
export function audit({ db }: Services, actor: Actor, entry: AuditEntry): Promise<void> {
  const statement = new Transaction(db);
  auditWithin(statement, actor, [entry]);
  return statement.settled();
}
