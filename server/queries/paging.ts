import sql, { type Sql } from 'sql-template-tag';
import { Refusal } from '../auth/refusal';
import { isUuid } from './select';
import type { Page } from './views';

export const DEFAULT_LIMIT = 100;
export const MAX_LIMIT = 1000;

export interface Paging {
  limit?: number;
  after?: string;
}

export function badCursor(): Refusal {
  return new Refusal(400, 'after: this is no cursor of this list. Pass the `next` of the page before.');
}

export function idCursor(after: string): string {
  if (!isUuid(after)) throw badCursor();
  return after;
}

export function numberCursor(after: string): number {
  if (!/^\d{1,9}$/.test(after)) throw badCursor();
  return Number(after);
}

/** Ids sort by creation, so a list that is newest first goes on below the last id seen. */
export function olderThan(column: Sql, after: string | undefined): Sql | false {
  return after !== undefined && sql`${column} < ${idCursor(after)}::uuid`;
}

/** Makes a page of up to `limit + 1` rows: the extra one only shows that there is more. */
export function pageOf<Item>(rows: Item[], limit: number, cursorOf: (last: Item) => string): Page<Item> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, next: rows.length > limit && last !== undefined ? cursorOf(last) : null };
}

export function pageById<Item extends { id: string }>(rows: Item[], limit: number): Page<Item> {
  return pageOf(rows, limit, (last) => last.id);
}
