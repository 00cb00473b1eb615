// Stock positions, those at risk first, and the past of one.
import sql from 'sql-template-tag';
import type { Effect } from '../engine/types';
import { VMI } from '../processes/vmi';
import { detailsOf, type StockDetails } from '../processes/vmi/figures';
import { type Past, pastOf } from '../processes/vmi/past';
import { placeOf } from '../processes/vmi/place';
import type { Position } from '../processes/vmi/position';
import { keyOf } from '../reference/codes';
import type { Services } from '../runtime/services';
import type { Payload } from '../store/chain';
import { loadCycles } from './cycle-summary';
import { badCursor, DEFAULT_LIMIT, idCursor, type Paging, pageOf } from './paging';
import { allOf, isUuid, select } from './select';
import type { CycleSummary, Page } from './views';

export interface StockSummary extends CycleSummary, StockDetails {
  location: string;
  item: string;
}

interface StockFilter {
  state?: string;
  /** A location, or any code of an item. */
  q?: string;
}

function beyond(after: string) {
  const [, rank, id = ''] = /^(\d{1,9})_(.*)$/.exec(after) ?? [];
  if (!rank) throw badCursor();
  return sql`(rank, id) > (${Number(rank)}, ${idCursor(id)}::uuid)`;
}

export async function listStock(
  services: Services,
  { state, q, after, limit = DEFAULT_LIMIT }: Paging & StockFilter,
): Promise<Page<StockSummary>> {
  const where = allOf(
    sql`NOT test`,
    state !== undefined && sql`state = ${state}`,
    after !== undefined && beyond(after),
  );
  const first = (condition = sql`true`) =>
    sql`(SELECT id, rank FROM stock_position WHERE ${where} AND ${condition} ORDER BY rank, id LIMIT ${limit + 1})`;
  const code = q?.trim();
  const rows = await select<{ id: string; rank: number }>(
    services,
    code
      ? sql`${first(sql`location = ${code}`)} UNION
            ${first(sql`id = ANY(ARRAY(SELECT position_id FROM stock_code WHERE code = ${keyOf(code)}))`)}
            ORDER BY rank, id`
      : first(),
  );
  const { items, next } = pageOf(rows, limit, ({ rank, id }) => `${rank}_${id}`);
  const loaded = await loadCycles(services, sql`SELECT unnest(${items.map(({ id }) => id)}::uuid[])`);
  const cycles = new Map(loaded.map((cycle) => [cycle.summary.id, cycle]));
  return {
    items: items.flatMap(({ id }) => {
      const { summary, snapshot } = cycles.get(id) ?? {};
      if (!summary || !snapshot) return [];
      const position = snapshot.data as Position;
      const { location, items: codes } = placeOf(summary.key, position);
      return { ...summary, location, item: codes[0] ?? '', ...detailsOf(position) };
    }),
    next,
  };
}

/** Its history is played again, so that the snapshot need not keep its past. */
export async function getStockPast(services: Services, id: string): Promise<Past | null> {
  if (!isUuid(id)) return null;
  const rows = await select<{ name: string; at: Date; documentId: string | null; effect: string; payload: string }>(
    services,
    sql`SELECT event AS name, at, document_id AS "documentId", effect, payload
        FROM history JOIN cycle ON cycle.id = cycle_id WHERE cycle_id = ${id} AND process = ${VMI} ORDER BY history.seq`,
  );
  if (rows.length === 0) return null;
  return pastOf(
    rows.flatMap(({ name, at, documentId, effect, payload }) => {
      if ((JSON.parse(effect) as Effect).status !== 'applied') return [];
      const { data, backfill }: Payload = JSON.parse(payload);
      return { name, at: at.getTime(), documentId: documentId ?? undefined, data, backfill };
    }),
  );
}
