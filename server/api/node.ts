import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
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

/** Takes the reads that carry a token, to which Next would add a few milliseconds, and says whether it did. */
export function readDirectly(services: Services, req: IncomingMessage, res: ServerResponse): boolean {
  if (req.method !== 'GET' || !req.url?.startsWith(`${API_ROOT}/`) || !bearerToken(req.headers.authorization))
    return false;
  respond(res, dispatch(services, requestOf(req)));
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
