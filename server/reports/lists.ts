// The cycles behind a figure of the past.
import sql from 'sql-template-tag';
import { z } from 'zod';
import { text } from '../api/validation';
import { summariesOf } from '../queries/cycle-summary';
import { DEFAULT_LIMIT, numberCursor, type Paging, pageOf } from '../queries/paging';
import { allOf, select } from '../queries/select';
import type { Page } from '../queries/views';
import type { Services } from '../runtime/services';
import { freshen } from './projector';
import { searchFor } from './search';
import type { Counted } from './views';

export const name = text(250);
export const day = z.iso
  .date('must be a day, such as 2027-01-31')
  .refine((each) => each >= '1970' && each < '2300', 'must be between 1970 and 2299');
const from = z.string().regex(/^(19[7-9]|2[0-2]\d)\d-(0[1-9]|1[0-2])$/, 'must be a month, such as 2027-01');

export const NO_SUCH_KIND = 'must be day, stay, step or rejection';

export const listFilter = z.discriminatedUnion(
  'of',
  [
    z.strictObject({ of: z.literal('day'), process: name, state: name, day, currency: name.optional() }),
    z.strictObject({
      of: z.literal('stay'),
      process: name,
      state: name,
      from,
      atLeast: z.coerce.number().int().min(0).optional(),
    }),
    z.strictObject({
      of: z.literal('step'),
      process: name,
      state: name,
      partner: name,
      from,
      outcome: z.enum(['good', 'bad']).optional(),
    }),
    z.strictObject({
      of: z.literal('rejection'),
      process: name,
      partner: name,
      from,
      outcome: z.enum(['good', 'bad']).optional(),
    }),
  ],
  NO_SUCH_KIND,
);

export type ListFilter = z.output<typeof listFilter>;

async function pageOfTrails(
  services: Services,
  filter: ListFilter,
  { limit = DEFAULT_LIMIT, after }: Paging,
): Promise<Page<{ id: string }> & { count: number }> {
  const before = after === undefined ? undefined : numberCursor(after);
  const [state] = await select<{ id: number; trails: number }>(
    services,
    sql`SELECT s.id, trails FROM report_state s, report_cursor WHERE process = ${filter.process} AND state = ${'state' in filter ? filter.state : ''}`,
  );
  const search = state && (await searchFor(services, filter, state.id));
  if (!state || !search?.count) return { items: [], next: null, count: 0 };
  const { keys, meets, count } = search;
  const where = allOf(meets, before !== undefined && sql`number < ${before}`);
  // The index has no order, so it is searched one shelf at a time, newest first, until the page is full.
  const rows = await select<{ id: string; number: number }>(
    services,
    sql`SELECT id, number FROM generate_series(${before ?? state.trails}::int >> 12, 0, -1) AS shelf, LATERAL (
          SELECT id, number FROM report_trail
          WHERE report_keys(facts, number) && ${keys}::bigint[] AND report_keys(facts, number) @> ARRAY[-1::bigint - shelf]
            AND ${where}
          ORDER BY number DESC LIMIT ${limit + 1}) found
        LIMIT ${limit + 1}`,
  );
  return { ...pageOf(rows, limit, ({ number }) => String(number)), count };
}

export async function listCounted(services: Services, filter: ListFilter, paging: Paging = {}): Promise<Counted> {
  const freshness = await freshen(services);
  const { items, ...page } = await pageOfTrails(services, filter, paging);
  return { items: await summariesOf(services, items), ...page, ...freshness };
}
