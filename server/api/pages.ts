// What the console's pages of one cycle and one document show.
import { cyclePageFilter, getCyclePage } from '../queries/cycle-page';
import { documentPageFilter, getDocumentPage } from '../queries/document-page';
import { json } from './exchange';
import { found, type Route, route } from './route';

export const pages: Route[] = [
  route(
    {
      method: 'GET',
      path: '/cycles/{id}/page',
      summary: 'One cycle with its diagram, a page of its timeline and a page of its lines',
      permission: 'read',
      query: cyclePageFilter.shape,
    },
    async ({ services, id }, filter) => json(found(await getCyclePage(services, id, filter), 'cycle', id)),
  ),
  route(
    {
      method: 'GET',
      path: '/documents/{id}/page',
      summary: 'One document with a page of its masked text, its faults located, and our acknowledgment',
      permission: 'read',
      query: documentPageFilter.shape,
    },
    async ({ services, id }, filter) => json(found(await getDocumentPage(services, id, filter), 'document', id)),
  ),
];
