import { audit } from '../auth/audit';
import { may } from '../auth/roles';
import { maskSecrets } from '../documents/mask';
import { MAX_FILE_BYTES, readContent } from '../intake/content';
import { getInterchange } from '../queries/interchanges';
import { readBytes } from './body';
import { headersFor, json, problem } from './exchange';
import { found, route } from './route';
import { flag, text } from './validation';

export const postInterchange = route(
  {
    method: 'POST',
    path: '/interchanges',
    summary: 'Take in a file',
    permission: 'send',
    query: { name: text(255).optional(), backfill: flag.optional() },
    body: 'bytes',
  },
  async ({ services, principal, request }, { name, backfill }) => {
    const bytes = await readBytes(request, MAX_FILE_BYTES);
    const result = await services.intake.receive({ bytes, actorId: principal.actorId, name, backfill });
    if (result.documents.length > 0) return json(result);
    const cause = result.problems[0]?.message ?? 'It holds no document.';
    return problem(422, `Nothing in the file could be read, though it is kept. ${cause}`, result);
  },
);

/** RFC 6266: a plain name that every client takes, then the exact one. */
function attachment(path: string): string {
  const name = path.split(/[/\\]/).at(-1) ?? path;
  const exact = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${name.replace(/[^\w. -]/g, '_')}"; filename*=UTF-8''${exact}`;
}

export const getContent = route(
  {
    method: 'GET',
    path: '/interchanges/{id}/content',
    summary: "A file's bytes: as they came for an admin, with secrets masked for others",
    permission: 'read',
    query: {},
  },
  async ({ services, principal, id }) => {
    const { name } = found(await getInterchange(services, id), 'interchange', id);
    const bytes = found(await readContent(services.db, id), 'interchange', id);
    const original = may(principal, 'administer');
    if (original) await audit(services, principal, { action: 'read original', subject: id });
    return {
      status: 200,
      headers: { ...headersFor('application/octet-stream'), 'content-disposition': attachment(name ?? id) },
      body: original ? bytes : maskSecrets(bytes),
    };
  },
);
