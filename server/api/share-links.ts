import { z } from 'zod';
import { createShareLink, linkTerms, revokeShareLink } from '../operations/share-links';
import { listShareLinks } from '../queries/share-links';
import { action } from './actions';
import { json } from './exchange';
import { paging } from './reads';
import { type Route, route } from './route';

export const revocation = z.strictObject({ link: z.uuid("is not a link's id") });

export const shareLinks: Route[] = [
  route(
    {
      method: 'GET',
      path: '/cycles/{id}/links',
      summary: "A cycle's share links, newest first",
      permission: 'read',
      query: paging,
    },
    async ({ services, id }, page) => json(await listShareLinks(services, id, page)),
  ),
  action(
    {
      path: '/cycles/{id}/links',
      summary: 'Make a link that shows its status without signing in',
      permission: 'request',
      body: linkTerms,
    },
    ({ services, principal, id }, { days }) => createShareLink(services, principal, { cycle: id, days }),
  ),
  action(
    { path: '/cycles/{id}/links/revoke', summary: 'Revoke a share link', permission: 'request', body: revocation },
    async ({ services, principal, id }, { link }) => {
      await revokeShareLink(services, principal, { cycle: id, link });
      return { id: link, status: 'revoked' };
    },
  ),
];
