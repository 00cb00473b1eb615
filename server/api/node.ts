import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Services } from '../runtime/services';
import { bearerToken } from './authenticate';
import { dispatch, splitTarget } from './dispatch';
import { postEvents } from './events';
import type { ApiRequest, ApiResponse } from './exchange';
import { postInterchange } from './files';
import { API_ROOT } from './routes';

const INTAKE_PATHS = [postEvents, postInterchange].map(({ path }) => API_ROOT + path);

export function requestOf(req: IncomingMessage): ApiRequest {
  const { method = '', url: target = '', headers } = req;
  return { method, target, header: (name) => headers[name]?.toString(), body: () => req };
}

export function respond(res: ServerResponse, answer: Promise<ApiResponse>): void {
  answer
    .then(({ status, headers, body }) => {
      if (body instanceof Readable) return pipeline(body, res.writeHead(status, headers));
      res.writeHead(status, { ...headers, 'content-length': Buffer.byteLength(body) }).end(body);
    })
    .catch((error) => res.destroy(error));
}

const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i;
const SHORTEST_COMPRESSED = 1024;

async function compressed(answer: ApiResponse): Promise<ApiResponse> {
  const { headers, body } = answer;
  if (typeof body !== 'string' || body.length < SHORTEST_COMPRESSED) return answer;
  return { ...answer, headers: { ...headers, 'content-encoding': 'gzip' }, body: await promisify(gzip)(body) };
}

/** Takes the reads that carry a token, but for exports, and says whether it did. Next would add a few milliseconds. */
export function readDirectly(services: Services, req: IncomingMessage, res: ServerResponse): boolean {
  const { method, url: target = '', headers } = req;
  const [path] = splitTarget(target);
  if (
    method !== 'GET' ||
    !path.startsWith(`${API_ROOT}/`) ||
    path.endsWith('.csv') ||
    !bearerToken(headers.authorization)
  ) {
    return false;
  }
  const answer = dispatch(services, requestOf(req));
  respond(res, ACCEPTS_GZIP.test(String(headers['accept-encoding'])) ? answer.then(compressed) : answer);
  return true;
}

/** Takes the two intake calls that carry a token, which Next would serve ten times slower, and says whether it did. */
export function answerDirectly(services: Services, req: IncomingMessage, res: ServerResponse): boolean {
  const { method, url: target = '', headers } = req;
  if (method !== 'POST' || !INTAKE_PATHS.includes(splitTarget(target)[0]) || !bearerToken(headers.authorization)) {
    return false;
  }
  respond(res, dispatch(services, requestOf(req)));
  return true;
}
