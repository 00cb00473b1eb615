import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import type { Services } from '../runtime/services';
import { dispatch } from './dispatch';
import type { ApiRequest, ApiResponse } from './exchange';

export function toResponse({ status, headers, body }: ApiResponse): Response {
  return new Response((body instanceof Readable ? Readable.toWeb(body) : body) as BodyInit, { status, headers });
}

export function apiRequestOf(request: Request): ApiRequest {
  const { pathname, search } = new URL(request.url);
  return {
    method: request.method,
    target: pathname + search,
    header: (name) => request.headers.get(name) ?? undefined,
    body: () => (request.body ? Readable.fromWeb(request.body as ReadableStream) : Readable.from([])),
  };
}

/** Answers a Fetch API request, by its token or else by the console's session. */
export async function answer(services: Services, request: Request, session: ApiRequest['session']): Promise<Response> {
  return toResponse(await dispatch(services, { ...apiRequestOf(request), session }));
}
