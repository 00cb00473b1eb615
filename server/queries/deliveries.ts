import sql, { type Sql } from 'sql-template-tag';
import { z } from 'zod';
import type { Services } from '../runtime/services';
import { DEFAULT_LIMIT, olderThan, type Paging, pageById } from './paging';
import { partyNameOf } from './party-names';
import { allOf, isUuid, select } from './select';
import { versionOf } from './versions';
import { id, instant, text, textOrNull, version } from './view-parts';
import type { Page } from './views';

export const DELIVERY_STATUSES = ['pending', 'parked', 'failed', 'delivered', 'dropped', 'withdrawn'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export const delivery = z.object({
  id,
  event: text.describe("The feed's id of the message."),
  type: text,
  about: textOrNull.describe('The type of its document, or its reason.'),
  destination: text,
  kind: text,
  partner: textOrNull.describe('The partner that it is bound for.'),
  partnerName: textOrNull,
  cycle: id.nullable(),
  key: textOrNull,
  status: z.enum(DELIVERY_STATUSES),
  version,
  note: textOrNull,
  createdAt: instant,
  settledAt: instant.nullable(),
  nextAttemptAt: instant
    .nullable()
    .describe('Null on a pending one while an earlier message of its cycle is undelivered.'),
  attempts: z
    .array(z.object({ at: instant, error: textOrNull }))
    .describe('Oldest first. One without an error succeeded.'),
});
export type Delivery = z.infer<typeof delivery>;

interface DeliveryFilter extends Paging {
  id?: string;
  status?: DeliveryStatus;
  cycle?: string;
  destination?: string;
}

type Row = Omit<Delivery, 'createdAt' | 'settledAt' | 'nextAttemptAt' | 'attempts'> & {
  createdAt: Date;
  settledAt: Date | null;
  nextAttemptAt: Date | null;
  attempts: { at: number; error: string | null }[];
};

/** Loads the newest that meet a condition on `delivery d`. */
export async function loadDeliveries(services: Services, where: Sql, limit: number): Promise<Delivery[]> {
  const rows = await select<Row>(
    services,
    sql`SELECT d.id, event_id AS event, type, about, destination, kind, partner, c.id AS cycle, c.key, status, note,
               created_at AS "createdAt", settled_at AS "settledAt", d.due_at AS "nextAttemptAt", attempts,
               ${versionOf(sql`d.id`)} AS version, ${partyNameOf(sql`partner`)} AS "partnerName"
        FROM delivery d LEFT JOIN cycle c ON c.id = cycle_id WHERE ${where} ORDER BY d.id DESC LIMIT ${limit}`,
  );
  return rows.map((row) => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
    settledAt: row.settledAt?.toISOString() ?? null,
    nextAttemptAt: row.nextAttemptAt?.toISOString() ?? null,
    attempts: row.attempts.map(({ at, error }) => ({ at: new Date(at).toISOString(), error })),
  }));
}

export async function listDeliveries(
  services: Services,
  { id, status, cycle, destination, after, limit = DEFAULT_LIMIT }: DeliveryFilter = {},
): Promise<Page<Delivery>> {
  const where = allOf(
    id !== undefined && sql`d.id = ${id}`,
    status !== undefined && sql`status = ${status}`,
    cycle !== undefined && sql`cycle_id = ${cycle}`,
    destination !== undefined && sql`destination = ${destination}`,
    olderThan(sql`d.id`, after),
  );
  return pageById(await loadDeliveries(services, where, limit + 1), limit);
}

export async function getDelivery(services: Services, id: string): Promise<Delivery | null> {
  return isUuid(id) ? ((await loadDeliveries(services, sql`d.id = ${id}`, 1))[0] ?? null) : null;
}
