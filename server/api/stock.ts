import { z } from 'zod';
import { deleteThresholds, importThresholds, resumePosition, saveThresholds } from '../operations/stock';
import { getCycle } from '../queries/cycle';
import { getStockPast, listStock, type StockSummary } from '../queries/stock';
import { REFERENCE_LIMITS } from '../reference/kinds';
import { thresholdKey, thresholdRow } from '../reference/threshold-kind';
import { action, withReason } from './actions';
import { readBytes } from './body';
import { json } from './exchange';
import { list, paging } from './reads';
import { referenceList } from './reference';
import { found, type Route, route } from './route';
import { flag, text } from './validation';

export const stockFilters = { state: text(100).optional(), q: text(200).optional(), after: text(100).optional() };

function toRow(position: StockSummary) {
  const { id, location, item, description, buyer, supplier, state, risk, unit, stock, countedOn, underWay } = position;
  const { reorderPoint, maximum, dailyDemand, daysOfCover } = position;
  return {
    ...{ id, location, item, description, buyer, supplier, state, risk, unit, stock, countedOn, underWay },
    reorderPoint: reorderPoint?.value ?? null,
    reorderPointSource: reorderPoint?.source ?? null,
    maximum: maximum?.value ?? null,
    maximumSource: maximum?.source ?? null,
    dailyDemand,
    daysOfCover,
  };
}

const THRESHOLDS = '/reference/thresholds';
const permission = 'resolve';

export const stock: Route[] = [
  { ...list('/stock', 'Stock positions, those at risk first', { ...paging, ...stockFilters }, listStock), toRow },
  route(
    { method: 'GET', path: '/stock/{id}', summary: "A position's counts and orders", permission: 'read', query: {} },
    async ({ services, id }) => json(found(await getStockPast(services, id), 'stock position', id)),
  ),
  action(
    { path: '/stock/{id}/resume', summary: 'Replenish a retired position again', permission, body: withReason },
    async ({ services, principal, id }, input) => {
      await resumePosition(services, principal, { ...input, cycle: id });
      return getCycle(services, id);
    },
  ),
  referenceList('thresholds', 'The thresholds from files'),
  route(
    {
      method: 'POST',
      path: THRESHOLDS,
      summary: 'Import thresholds from CSV',
      permission,
      body: 'bytes',
      query: { replace: flag.optional() },
    },
    async ({ services, principal, request }, { replace }) =>
      json(
        await importThresholds(services, principal, {
          bytes: await readBytes(request, REFERENCE_LIMITS.bytes),
          replace,
        }),
      ),
  ),
  action(
    { path: `${THRESHOLDS}/save`, summary: 'Add or correct a row of the thresholds', permission, body: thresholdRow },
    ({ services, principal }, row) => saveThresholds(services, principal, row),
  ),
  action(
    {
      path: `${THRESHOLDS}/delete`,
      summary: 'Delete a row of the thresholds',
      permission,
      body: z.strictObject(thresholdKey),
    },
    ({ services, principal }, row) => deleteThresholds(services, principal, row),
  ),
];
