import { listViews, removeView, savedView, saveView, viewName } from '../operations/saved-views';
import { action } from './actions';
import { json } from './exchange';
import { type Route, route } from './route';

export const views: Route[] = [
  route(
    { method: 'GET', path: '/views', summary: "The caller's saved views", permission: 'read', query: {} },
    async ({ services, principal }) => json({ items: await listViews(services, principal), next: null }),
  ),
  action(
    { path: '/views', summary: 'Save a view', permission: 'read', body: savedView },
    async ({ services, principal }, view) => {
      await saveView(services, principal, view);
      return view;
    },
  ),
  action(
    { path: '/views/remove', summary: 'Remove a saved view', permission: 'read', body: viewName },
    async ({ services, principal }, view) => {
      await removeView(services, principal, view);
      return view;
    },
  ),
];
