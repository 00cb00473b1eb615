import { z } from 'zod';
import { deleteReferenceRow, importReference, saveReferenceRow } from '../operations/reference';
import { listReference } from '../queries/reference';
import { code, optionalCode } from '../reference/codes';
import { KINDS, REFERENCE_KINDS, REFERENCE_LIMITS, type ReferenceRow, type TableKind } from '../reference/kinds';
import { action } from './actions';
import { readBytes } from './body';
import { json } from './exchange';
import { list, paging } from './reads';
import { type Route, route } from './route';
import { flag, text } from './validation';

export const referenceFilters = { q: text(200).optional(), after: text(500).optional() };

export const referenceList = (kind: TableKind, summary: string): Route => ({
  ...list(`/reference/${kind}`, summary, { ...paging, ...referenceFilters }, (services, filter) =>
    listReference(services, kind, filter),
  ),
  importLimits: REFERENCE_LIMITS,
});

const KEYS = {
  suppliers: z.strictObject({ identifier: code }),
  items: z.strictObject({ item: code, supplier: optionalCode.default('') }),
};

export const reference: Route[] = REFERENCE_KINDS.flatMap((kind) => {
  const path = `/reference/${kind}`;
  const permission = 'resolve';
  return [
    referenceList(kind, `The reference ${kind}`),
    route(
      {
        method: 'POST',
        path,
        summary: `Import ${kind} from CSV`,
        permission,
        body: 'bytes',
        query: { replace: flag.optional() },
      },
      async ({ services, principal, request }, { replace }) => {
        const bytes = await readBytes(request, REFERENCE_LIMITS.bytes);
        return json(await importReference(services, principal, { kind, bytes, replace }));
      },
    ),
    action(
      { path: `${path}/save`, summary: `Add or correct a row of the ${kind}`, permission, body: KINDS[kind].row },
      ({ services, principal }, row) => saveReferenceRow(services, principal, kind, row),
    ),
    action<ReferenceRow>(
      { path: `${path}/delete`, summary: `Delete a row of the ${kind}`, permission, body: KEYS[kind] },
      ({ services, principal }, row) => deleteReferenceRow(services, principal, kind, row),
    ),
  ];
});
