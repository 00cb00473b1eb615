import { OutboxRow } from '../store/outbox';
import { createPool } from '../store/pool';
import { inTransaction } from '../store/transaction';

export interface DeadLetter {
  /** Where it came from. */
  subject: string;
  data: { reason: string } & Record<string, unknown>;
}

/** Puts in the feed what came in and could not be taken. */
export async function sendDeadLetters(
  databaseUrl: string,
  what: 'event' | 'file',
  letters: DeadLetter[],
): Promise<void> {
  if (letters.length === 0) return;
  const row = new OutboxRow();
  for (const letter of letters) row.addNotice({ type: `edi.dead-letter.${what}`, ...letter });
  const pool = createPool(databaseUrl);
  await inTransaction(pool, async (transaction) => row.sendNotices(transaction)).finally(() => pool.end());
}
