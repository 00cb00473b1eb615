import type { Services } from '../runtime/services';

/** The history names each way in, and each has idempotency keys of its own. */
export async function gatewayActor({ db }: Services, name: string): Promise<number> {
  const { rows } = await db.query(
    `INSERT INTO actor (kind, name) VALUES ('system', $1) ON CONFLICT (kind, name) DO UPDATE SET name = $1 RETURNING id`,
    [name],
  );
  return rows[0].id;
}
