import { OutboxRow } from '../store/outbox';
import type { Store } from '../store/store';

export interface DeadLetter {
  /** Where it came from. */
  subject: string;
  data: { reason: string } & Record<string, unknown>;
}

/** Puts in the feed what came in and could not be taken. */
export async function sendDeadLetters(store: Store, what: 'event' | 'file', letters: DeadLetter[]): Promise<void> {
  if (letters.length === 0) return;
  const row = new OutboxRow();
  for (const letter of letters) row.addNotice({ type: `edi.dead-letter.${what}`, ...letter });
  await store.transaction(async (transaction) => row.sendNotices(transaction));
}
