import { actions } from './actions';
import { admin } from './admin';
import { compensations } from './compensations';
import { cycleActions } from './cycle-actions';
import { cycleLists } from './cycles';
import { deliveries } from './deliveries';
import { postEvents } from './events';
import { json } from './exchange';
import { getContent, postInterchange } from './files';
import { partners } from './partners';
import { processes } from './processes';
import { queue } from './queue';
import { reads } from './reads';
import { reference } from './reference';
import { reports } from './reports';
import { type Route, route } from './route';
import { shareLinks } from './share-links';
import { stock } from './stock';
import { views } from './views';

export const API_ROOT = '/api/v1';

/** Every call of the API. */
export const routes: readonly Route[] = [
  postEvents,
  postInterchange,
  getContent,
  ...reads,
  ...cycleLists,
  ...views,
  ...actions,
  ...cycleActions,
  ...compensations,
  ...deliveries,
  ...queue,
  ...admin,
  ...partners,
  ...reference,
  ...processes,
  ...stock,
  ...shareLinks,
  ...reports,
  route(
    { method: 'GET', path: '/openapi.json', summary: 'This API in OpenAPI 3.1', permission: 'read', query: {} },
    async () => json((await import('./openapi')).describeApi(API_ROOT, routes)),
  ),
];
