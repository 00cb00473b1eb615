import { Readable } from 'node:stream';
import { audit, READ_ORIGINAL } from '../auth/audit';
import { may } from '../auth/roles';
import { maskSecrets } from '../documents/mask';
import { isPdf } from '../documents/pdf/embedded-xml';
import { isXml } from '../documents/xml/text';
import { MAX_FILE_BYTES, readContent } from '../intake/content';
import { PACK_SIZE, type PackedResult, unpacked } from '../intake/results';
import type { Arrival } from '../intake/types';
import { getInterchange } from '../queries/interchanges';
import { readBytes } from './body';
import { type ApiRequest, type ApiResponse, headersFor, json, problem } from './exchange';
import { SMALL_BYTES, takeRoom } from './room';
import { found, route } from './route';
import { flag, text } from './validation';

/** Without the <> around an id and the quotes around a name, as a gateway's folder gives them. */
function transportOf(request: ApiRequest, given: NonNullable<Arrival['transport']>): Arrival['transport'] {
  const messageId = (given.messageId ?? request.header('message-id'))?.replace(/^<(.*)>$/, '$1') || undefined;
  const quoted = /^"(.*)"$/.exec(request.header('as2-from') ?? '')?.[1]?.replace(/\\(["\\])/g, '$1');
  const sender = (given.sender ?? quoted ?? request.header('as2-from')) || undefined;
  return messageId || sender ? { messageId, sender } : undefined;
}

function* inPieces({ id, documents, problems }: PackedResult): Generator<string> {
  let before = `{"id":${JSON.stringify(id)},"documents":[`;
  for (const batch of documents.inJson()) {
    yield before + batch.slice(1, -1);
    before = ',';
  }
  yield `],"problems":${JSON.stringify(problems)}}`;
}

export function answerFor(packed: PackedResult): ApiResponse {
  if (packed.documents.length > PACK_SIZE) {
    const body = Readable.from(inPieces(packed), { objectMode: false });
    return { status: 200, headers: headersFor('application/json'), body };
  }
  const result = unpacked(packed);
  if (result.documents.length > 0) return json(result);
  const cause = result.problems[0]?.message ?? 'It holds no document.';
  return problem(422, `Nothing in the file could be read, though it is kept. ${cause}`, result);
}

export const postInterchange = route(
  {
    method: 'POST',
    path: '/interchanges',
    summary: 'Take in a file',
    permission: 'send',
    query: {
      name: text(255).optional(),
      backfill: flag.optional(),
      messageId: text(998).optional(),
      sender: text(255).optional(),
      inReplyTo: text(200).optional(),
    },
    body: 'bytes',
  },
  async ({ services, principal, request }, { name, backfill, inReplyTo, ...given }) => {
    const transport = transportOf(request, given);
    const bytes = await readBytes(request, MAX_FILE_BYTES);
    const result = await services.intake.receivePacked({
      bytes,
      actorId: principal.actorId,
      name,
      backfill,
      inReplyTo,
      transport,
    });
    return answerFor(result);
  },
);

/** RFC 6266: a plain name that every client takes, then the exact one. */
export function attachment(path: string): string {
  const name = path.split(/[/\\]/).at(-1) ?? path;
  const exact = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${name.replace(/[^\w. -]/g, '_')}"; filename*=UTF-8''${exact}`;
}

/** Masking leaves of a PDF its XML, or a sentence that says why not. */
const maskedName = (name: string, masked: Buffer) => `${name.replace(/\.pdf$/i, '')}.${isXml(masked) ? 'xml' : 'txt'}`;

export const getContent = route(
  {
    method: 'GET',
    path: '/interchanges/{id}/content',
    summary: "A file's bytes: as they came for an admin, with secrets masked for others",
    permission: 'read',
    query: {},
  },
  async ({ services, principal, request, id }) => {
    const { name, size } = found(await getInterchange(services, id), 'interchange', id);
    if (size > SMALL_BYTES) takeRoom(request, 'downloads', size);
    const bytes = found(await readContent(services.db, id), 'interchange', id);
    const original = may(principal, 'administer');
    if (original) await audit(services, principal, { action: READ_ORIGINAL, kind: 'file', subject: id });
    const body = original ? bytes : maskSecrets(bytes);
    const saveAs = !original && isPdf(bytes) ? maskedName(name ?? id, body) : (name ?? id);
    return {
      status: 200,
      headers: { ...headersFor('application/octet-stream'), 'content-disposition': attachment(saveAs) },
      body,
    };
  },
);
