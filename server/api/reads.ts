import { z } from 'zod';
import { getCycle } from '../queries/cycle';
import { DOCUMENT_STATUSES } from '../queries/document-statuses';
import { getDocument, listDocuments } from '../queries/documents';
import { listHeldEvents } from '../queries/held-events';
import { listInbox } from '../queries/inbox';
import { getInterchange, listInterchanges } from '../queries/interchanges';
import { readMaskedFeed } from '../queries/masked-feed';
import { MAX_LIMIT } from '../queries/paging';
import { listParties } from '../queries/parties';
import { LONGEST_SEARCH, search } from '../queries/search';
import { isUuid } from '../queries/select';
import { stateCounts } from '../queries/stats';
import type { Services } from '../runtime/services';
import { LANGUAGES } from '../words';
import { json } from './exchange';
import { pages } from './pages';
import { found, type Route, route } from './route';
import { flag, text } from './validation';

const LIMIT_RANGE = `must be a whole number from 1 to ${MAX_LIMIT}`;
export const paging = {
  limit: z.coerce.number(LIMIT_RANGE).int(LIMIT_RANGE).min(1, LIMIT_RANGE).max(MAX_LIMIT, LIMIT_RANGE).optional(),
  after: z.string().optional(),
};
const exact = text(LONGEST_SEARCH).optional();

export const documentFilters = { status: z.enum(DOCUMENT_STATUSES).optional(), refused: flag.optional() };
export const fileFilters = { unreadable: flag.optional() };
export const partyFilters = { q: exact };

export function list<Shape extends z.ZodRawShape>(
  path: string,
  summary: string,
  query: Shape,
  read: (services: Services, filter: z.output<z.ZodObject<Shape, z.core.$strict>>) => Promise<object>,
): Route {
  return route({ method: 'GET', path, summary, permission: 'read', query }, async ({ services }, filter) =>
    json(await read(services, filter)),
  );
}

function one(what: string, read: (services: Services, id: string) => Promise<object | null>): Route {
  return route(
    { method: 'GET', path: `/${what}s/{id}`, summary: `One ${what}`, permission: 'read', query: {} },
    async ({ services, id }) => json(found(await read(services, id), what, id)),
  );
}

export const reads: Route[] = [
  list(
    '/search',
    'Find cycles by any reference, partner or amount',
    { ...paging, q: text(LONGEST_SEARCH), language: z.enum(LANGUAGES).optional() },
    search,
  ),
  one('cycle', getCycle),
  ...pages,
  list(
    '/documents',
    'Documents, newest first',
    {
      ...paging,
      ...documentFilters,
      interchange: z.string().refine(isUuid, "is not an interchange's id").optional(),
    },
    listDocuments,
  ),
  one('document', getDocument),
  list('/interchanges', 'Files, newest first', { ...paging, ...fileFilters }, listInterchanges),
  one('interchange', getInterchange),
  list('/inbox', 'All that could not be applied, oldest first', paging, listInbox),
  list('/held-events', 'Events that wait for their cycle, newest first', paging, listHeldEvents),
  list('/parties', 'Parties, by name', { ...paging, ...partyFilters }, listParties),
  // It takes the paging of every list, and always gives all its few items.
  list('/stats/states', 'How many cycles are in each state', paging, stateCounts),
  list(
    '/feed',
    'Emitted commands and events, oldest first',
    { ...paging, type: exact, subject: exact },
    readMaskedFeed,
  ),
];
