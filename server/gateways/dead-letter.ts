import { OutboxRow } from '../store/outbox';
import type { Transaction } from '../store/transaction';

export interface DeadLetter {
  /** Where it came from. */
  subject: string;
  data: { reason: string } & Record<string, unknown>;
}

/** Puts in the feed what came in and could not be taken. */
export function sendDeadLetters(transaction: Transaction, what: 'event' | 'file', letters: DeadLetter[]): void {
  const row = new OutboxRow();
  for (const letter of letters) row.addNotice({ type: `edi.dead-letter.${what}`, ...letter });
  row.sendNotices(transaction);
}
