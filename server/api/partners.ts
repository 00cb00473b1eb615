import { z } from 'zod';
import { importPartners, removeProfile } from '../operations/partners';
import { EXPORT_FORMATS, PARTNER_LIMITS } from '../partners/schema';
import { getPartner, listPartners, pageOfPartners } from '../queries/partners';
import { action } from './actions';
import { readBytes } from './body';
import { partOfExport } from './csv';
import { headersFor, json } from './exchange';
import { paging } from './reads';
import { found, type Route, route } from './route';
import { text } from './validation';

const MEDIA_TYPES = { yaml: 'application/yaml', json: 'application/json', csv: 'text/csv; charset=utf-8' };

export const profileToRemove = z.strictObject({ identifier: text(200), version: text(100).optional() });

export const partners: Route[] = [
  route(
    {
      method: 'GET',
      path: '/partners',
      summary: "Partners' profiles",
      permission: 'read',
      query: { ...paging, identifier: text(200).optional() },
    },
    async ({ services, principal }, { identifier, ...page }) => {
      if (!identifier) return json(await pageOfPartners(services, principal, page));
      return json({
        items: [found(await getPartner(services, principal, identifier), 'party', identifier)],
        next: null,
      });
    },
  ),
  route(
    {
      method: 'GET',
      path: '/partners/export',
      summary: 'All profiles, as a file to import',
      permission: 'read',
      query: { format: z.enum(EXPORT_FORMATS).default('yaml'), ...partOfExport },
    },
    async ({ services, principal }, { format, part }) => {
      const { writePartners } = await import('../partners/export');
      const headers = {
        ...headersFor(MEDIA_TYPES[format]),
        'content-disposition': `attachment; filename="partners${part ? `-${part}` : ''}.${format}"`,
      };
      return { status: 200, headers, body: writePartners(await listPartners(services, principal), format, part) };
    },
  ),
  route(
    {
      method: 'POST',
      path: '/partners',
      summary: 'Add or change partners, from JSON, YAML or CSV',
      permission: 'resolve',
      body: 'bytes',
      query: {},
    },
    async ({ services, principal, request }) =>
      json(await importPartners(services, principal, await readBytes(request, PARTNER_LIMITS.bytes))),
  ),
  action(
    { path: '/partners/remove', summary: "Remove a partner's profile", permission: 'resolve', body: profileToRemove },
    async ({ services, principal }, body) => {
      await removeProfile(services, principal, body);
      return getPartner(services, principal, body.identifier);
    },
  ),
];
