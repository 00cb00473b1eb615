import { STATUS_CODES } from 'node:http';
import type { Readable } from 'node:stream';
import type { Principal } from '../auth/roles';

/** A request, whichever server took it. */
export interface ApiRequest {
  method: string;
  /** The path and the query. */
  target: string;
  header(name: string): string | undefined;
  body(): Readable;
  /** Who is signed in to the console, where the server can tell. */
  session?(): Promise<Principal | null>;
}

export interface ApiResponse {
  status: number;
  headers: Record<string, string>;
  body: string | Buffer | Readable;
}

export function headersFor(contentType: string): Record<string, string> {
  return { 'content-type': contentType, 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };
}

const JSON_HEADERS = headersFor('application/json');

export function json(value: unknown): ApiResponse {
  return { status: 200, headers: JSON_HEADERS, body: JSON.stringify(value) };
}

const HEADERS_BY_STATUS: Record<number, Record<string, string>> = {
  401: { 'www-authenticate': 'Bearer realm="edicycle"' },
  415: { 'accept-encoding': 'gzip' },
  503: { 'retry-after': '1' },
};

/** RFC 9457 problem details. */
export function problem(status: number, detail: string, members?: object): ApiResponse {
  return {
    status,
    headers: { ...headersFor('application/problem+json'), ...HEADERS_BY_STATUS[status] },
    body: JSON.stringify({ type: 'about:blank', title: STATUS_CODES[status], status, detail, ...members }),
  };
}
